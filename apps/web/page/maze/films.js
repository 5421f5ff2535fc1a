// A maze in motion: how it was carved, and how one or two methods search it.

/** @import { Answer, Kind, Pair, GameView } from "../types.js" */
/** @import { PlayArea } from "../play/coach.js" */
import { accepted, ask, kindNamed, lay, run } from "../engine/calls.js";
import { methodOption, watchSearch } from "../search/watch.js";
import { button, counted, fill, h, prefersStillness, row, set, svg } from "../ui/dom.js";
import { figure, only, outline, shapes } from "../ui/drawing.js";
import { field, form, select } from "../ui/forms.js";
import { attend } from "../ui/notices.js";

/** A film takes this many milliseconds for each event, unless that makes it longer than the longest. */
const [EVENT_TIME, LONGEST_FILM] = [30, 9000];

/**
 * Plays events in order, until the end or until `stage` is taken off the page.
 * @param {Element} stage
 * @param {number} count
 * @param {(index: number) => unknown} show
 */
function film(stage, count, show) {
  const [start, length] = [performance.now(), prefersStillness() ? 1 : Math.min(count * EVENT_TIME, LONGEST_FILM)];
  let shown = 0;
  requestAnimationFrame(function frame(now) {
    while (shown < Math.min(count, ((now - start) / length) * count)) show(shown++);
    if (shown < count && stage.isConnected) requestAnimationFrame(frame);
  });
}

/**
 * A patch for each cell, by its place.
 * @param {GameView} table
 * @param {string} look
 */
function patches({ targets }, look) {
  const all = new Map(
    targets.map((target) => [String(target.place), svg("path", { d: outline(target), class: look })]),
  );
  const paint = (/** @type {Pair} */ place, /** @type {string} */ look) =>
    all.get(String(place))?.setAttribute("class", look);
  return { element: svg("g", { class: "patches" }, ...all.values()), paint };
}

/**
 * @param {PlayArea} area
 * @param {GameView} table
 * @param {HTMLElement} arena
 */
function watchCarving({ session: { work }, lesson }, table, arena) {
  return attend("Carving", async (job) => {
    const [made] = await run({ verb: "generate", kind: work.kind, ...work.origin }, [], job, work.game);
    const cuts = accepted(made).making ?? [];
    const cover = patches(table, "uncarved");
    const walls = cuts.map(({ line }) => svg("path", { class: "standing", d: `M${line.join("L")}` }));
    const tally = h("p", { "aria-live": "off" });
    lesson.open({ title: "Carving", takesOver: true }, tally);
    const picture = figure(only(table.drawing, "line"), "The maze as it is carved");
    picture.prepend(cover.element, ...walls);
    fill(arena, h("div", { class: "races" }, h("figure", {}, picture)));
    film(tally, cuts.length, (index) => {
      walls[index]?.remove();
      for (const cell of cuts[index]?.cells ?? []) cover.paint(cell, "");
      tally.textContent = `${index + 1} of ${counted(cuts.length, "wall")} taken down.`;
    });
  });
}

/**
 * One method's search, beside any other's.
 * @param {GameView} table
 * @param {string} name
 * @param {Answer[]} answers
 */
function race(table, name, answers) {
  const [steps, last] = [answers.flatMap(({ step }) => step ?? []), answers.at(-1)];
  const [trail, picture] = [
    patches(table, ""),
    figure(only(table.drawing, "tint", "line", "print"), `${name} searches the maze`),
  ];
  const [tally, visited] = [h("span"), new Set()];
  picture.prepend(trail.element);
  const show = (/** @type {number} */ index) => {
    const step = steps[index];
    for (const place of step?.premises ?? []) {
      trail.paint(place, step?.action === "advance" || step?.action === "solution" ? "reached" : "abandoned");
      visited.add(String(place));
    }
    if (index > steps.length) return;
    const outcome = last?.path ? `, path of ${last.length}` : ", no path";
    tally.textContent = `${counted(visited.size, "cell")} visited${step ? "" : outcome}`;
    if (!step && last?.view?.drawing) picture.lastChild?.replaceWith(shapes(last.view.drawing));
  };
  return {
    element: h("figure", {}, picture, h("figcaption", {}, h("strong", {}, name), tally)),
    length: steps.length + 1,
    show,
  };
}

/**
 * @param {PlayArea} area
 * @param {Kind} kind
 * @param {GameView} table
 * @param {HTMLElement} arena
 */
function searchForm({ session }, kind, table, arena) {
  const option = methodOption(kind);
  if (!option) return;
  const { label, presets: methods } = option.form;
  const start = (/** @type {string[]} */ chosen) =>
    attend("Searching", async (job) => {
      /** @type {ReturnType<typeof race>[]} */
      const races = [];
      for (const method of chosen) {
        const request = { verb: "solve", trace: true, options: { [option.name]: method } };
        const { answers } = await ask(kind.name, session.table.question, request, job);
        races.push(race(table, new Map(methods).get(method) ?? method, answers));
      }
      const stage = set(h("div", {}, ...races.map(({ element }) => element)), { class: "races" });
      fill(arena, stage);
      film(stage, Math.max(...races.map(({ length }) => length)), (index) => races.map(({ show }) => show(index)));
    });
  const first = select("first", methods);
  const fields = h(
    "div",
    { class: "fields" },
    field(label, first),
    field("Compare with", select("second", [["", "Nothing"], ...methods], methods[1]?.[0])),
  );
  const element = form((values) => start(Object.values(values)), "Watch a search", fields);
  const stepping = button("Step through", () => watchSearch(session, kind, first.value));
  element.append(row(element.lastChild, stepping));
  return element;
}

/**
 * @param {PlayArea} area
 * @param {HTMLElement} arena Where the films are shown, in place of the board.
 */
export function offerFilms(area, arena) {
  const { work } = area.session;
  return attend("Preparing", async () => {
    // Only the editor's layout has the outline of each cell.
    const [kind, table] = await Promise.all([kindNamed(work.kind), lay(work.kind, work.game, true)]);
    const action = work.origin && button("Watch the carving", () => watchCarving(area, table, arena));
    area.lesson.open({ title: "Watch", takesOver: true, action }, searchForm(area, kind, table, arena));
  });
}
