// A game in play: touches go to the engine in order, and each change is kept and can be undone.

/** @import { Game, Table, Touch, Work } from "../types.js" */
import { lay } from "../engine/calls.js";
import { go } from "../ui/navigation.js";
import { complain } from "../ui/notices.js";
import { save } from "../work/store.js";

const MOST_UNDONE = 200;
/** In characters, so that a large maze's history does not fill the browser's storage. */
const LONGEST_HISTORY = 150_000;

export class Session {
  /** Called after each change. @type {(table: Table) => unknown} */
  onChange = () => {};
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #hasStrokeChanged = false;
  #hasWarned = false;

  /**
   * @param {Work} work
   * @param {Table} table
   */
  constructor(work, table) {
    this.work = work;
    this.table = table;
    Object.assign(work, { game: table.game, title: table.caption });
    save(work);
  }

  /** @param {Work} work */
  static async of(work) {
    return new Session(work, await lay(work.kind, work.game, work.stage === "edit"));
  }

  /**
   * One stroke of a finger is undone as a whole.
   * @param {Touch} touch
   */
  touch(touch) {
    return this.#inTurn(async () => {
      const [before, table] = [this.work.game, await this.#lay(this.work.game, touch)];
      this.#hasStrokeChanged &&= touch.is_dragged === true;
      if (before.puzzle === table.game.puzzle && before.attempt === table.game.attempt) return;
      if (!this.#hasStrokeChanged) this.#remember(before);
      this.#hasStrokeChanged = true;
      this.#take(table);
    });
  }

  undo() {
    return this.#inTurn(async () => {
      const game = this.work.earlier.at(-1);
      if (!game) return;
      const table = await this.#lay({ ...game, colours: this.work.game.colours });
      this.work.earlier.pop();
      this.#take(table);
    });
  }

  /** Resolves once every touch so far has had its effect. */
  settled() {
    return this.#queue;
  }

  /** @param {"edit" | "play"} stage */
  moveTo(stage) {
    return this.#inTurn(async () => {
      Object.assign(this.work, { stage, earlier: [], doubts: [], notes: [], playback: undefined });
      save(this.work);
      go(`work/${this.work.id}`);
    });
  }

  keep() {
    if (save(this.work) || this.#hasWarned) return;
    this.#hasWarned = true;
    complain("This browser has no room to keep your work, so a reload will lose it.");
  }

  /**
   * @param {Game} game
   * @param {Touch} [touch]
   */
  #lay(game, touch) {
    return lay(this.work.kind, game, this.work.stage === "edit", touch);
  }

  /** @param {Game} game */
  #remember(game) {
    const most = Math.min(MOST_UNDONE, Math.ceil(LONGEST_HISTORY / (game.puzzle.length + game.attempt.length)));
    this.work.earlier = [...this.work.earlier, { ...game, colours: [] }].slice(-most);
  }

  /** @param {Table} table */
  #take(table) {
    if (table.game.puzzle !== this.work.game.puzzle) this.work.origin = undefined;
    this.table = table;
    Object.assign(this.work, { game: table.game, title: table.caption, playback: undefined });
    this.keep();
    this.onChange(table);
  }

  /** @param {() => Promise<unknown>} task */
  #inTurn(task) {
    this.#queue = this.#queue.then(task).catch((error) => complain(error));
    return this.#queue;
  }
}
