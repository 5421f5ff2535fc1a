// A robot's program, with what its owner needs to run it.

/** @import { Answer } from "../types.js" */
import { button, counted, h } from "../ui/dom.js";

/** @param {Answer} solution */
export function robotProgram({ robot, program = "", start = [], count, seconds = 0 }) {
  if (!robot) return undefined;
  const time = seconds > 0 ? `, in about ${seconds.toFixed(1)} s` : "";
  const code = h("code", { tabindex: 0 }, program);
  const copier = button("Copy", copy, { "aria-live": "polite" });
  async function copy() {
    getSelection()?.selectAllChildren(code);
    const isCopied = await navigator.clipboard?.writeText(program).then(
      () => true,
      () => false,
    );
    copier.textContent = isCopied ? "Copied" : "Selected";
  }
  const words = `${robot} starts with ${start[0]} on top and ${start[1]} in front.`;
  return h(
    "div",
    { class: "robot" },
    h("p", {}, `${words} It takes ${counted(Number(count), "action")}${time}.`),
    code,
    copier,
  );
}
