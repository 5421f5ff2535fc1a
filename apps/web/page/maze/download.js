// A photographed maze as a picture file.

/** @import { Pair } from "../types.js" */
/** @import { PhotoBoard } from "./photo.js" */
import { dialog } from "../ui/dialog.js";
import { button, h, row } from "../ui/dom.js";
import { field, select } from "../ui/forms.js";
import { complain } from "../ui/notices.js";
import { download } from "../work/share.js";

/**
 * @param {PhotoBoard} board
 * @param {Pair[]} line
 * @param {string} ink
 */
async function painted({ picture, viewport }, line, ink) {
  const image = h("img", { src: picture?.url });
  await image.decode();
  const canvas = h("canvas", { width: image.naturalWidth, height: image.naturalHeight });
  const [pen, scale] = [canvas.getContext("2d"), canvas.width / viewport.extent[0]];
  if (!pen) throw new Error("The picture could not be drawn.");
  pen.drawImage(image, 0, 0);
  pen.scale(scale, scale);
  const strokeStyle = getComputedStyle(document.body).getPropertyValue(`--true-${ink}`);
  Object.assign(pen, { strokeStyle, lineWidth: 0.3 * viewport.corridor, lineCap: "round", lineJoin: "round" });
  for (const point of line) pen.lineTo(...point);
  pen.stroke();
  return canvas.toDataURL("image/jpeg", 0.92);
}

/**
 * @param {PhotoBoard} board
 * @param {Pair[] | undefined} solution
 */
export function offerDownload(board, solution) {
  const { from } = board.ends;
  /** @type {{ name: string, label: string, line: Pair[], ink: string }[]} */
  const pictures = [{ name: "maze", label: "The puzzle alone", line: [], ink: "answer" }];
  if (from && board.points.length)
    pictures.push({ name: "maze-line", label: "With my line", line: [from, ...board.points], ink: "answer" });
  if (solution) pictures.push({ name: "maze-solution", label: "The solution", line: solution, ink: "found" });
  const choice = select(
    "picture",
    pictures.map(({ name, label }) => [name, label]),
  );
  async function save() {
    const chosen = pictures[choice.selectedIndex];
    element.close();
    if (chosen) download(await painted(board, chosen.line, chosen.ink), `${chosen.name}.jpg`);
  }
  const element = dialog(
    "Save this maze",
    field("Picture", choice),
    row(
      button("Download picture", () => save().catch(complain), { class: "primary" }),
      button("Close", () => element.close(), { class: "plain" }),
    ),
  );
}
