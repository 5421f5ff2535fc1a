// A game on the screen: touches go to the engine in order, and each change is stored before it is shown.

/** @import { Game, GameView, Pair, Touch, Work } from "../types.js" */
import { lay } from "../engine/calls.js";
import { go } from "../ui/navigation.js";
import { complain } from "../ui/notices.js";
import { load, save, watch } from "../work/store.js";
import { remembered } from "./history.js";

/** What no longer holds once the puzzle itself has changed. */
const ABOUT_THE_PUZZLE = { origin: undefined, grade: undefined, daily: undefined, finished: undefined };

/** @type {(a: Game, b: Game) => boolean} */
const isSame = (a, b) => a.puzzle === b.puzzle && a.attempt === b.attempt;
/** A sign is doubted at the cell above it or to its left, but may be tapped from the other side. */
const SIGN_REACH = 0.78;

/**
 * Whether a touch says what a cell holds.
 * @param {Touch | undefined} touch
 * @param {Pair} centre
 */
function isAbout(touch, [x, y]) {
  if (!touch?.at) return false;
  const [across, down] = [touch.at[0] - x, touch.at[1] - y];
  return Math.min(across, down) >= -0.5 && Math.max(across, down) <= (touch.tool === "sign" ? SIGN_REACH : 0.5);
}

/** It sends a `change` event whenever the board has changed, before it calls `onChange`. */
export class Session extends EventTarget {
  /** Called after each change, here or in another tab. @type {(table: GameView) => unknown} */
  onChange = () => {};
  /** The touches that one touch stands for, which are undone as one. @type {(touch: Touch) => Promise<Touch[]>} */
  interpret = async (touch) => [touch];
  /** Lays a game out. A screen may bring a quicker way. @type {(game: Game, touch?: Touch) => Promise<GameView>} */
  lay = (game, touch) => lay(this.work.kind, game, this.work.stage === "edit", touch);
  /** The time spent so far, which is stored with each move. */
  seconds = () => this.work.seconds;
  /** Whether another tab has deleted the work, which only a move brings back. */
  isDeleted = false;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  /** The latest touch, until its turn has come. @type {Touch | undefined} */
  #waiting;
  #hasStrokeChanged = false;
  /** Whether the work has moved on to what another screen must show. */
  #isOver = false;
  #signal;

  /**
   * @param {Work} work
   * @param {GameView} table
   * @param {AbortSignal} signal
   */
  constructor(work, table, signal) {
    super();
    this.work = work;
    this.table = table;
    this.#signal = signal;
    work.game = table.game;
    if (work.title !== table.caption) this.keep({ title: table.caption });
    watch((id, revision) => {
      if (id !== work.id) return;
      this.isDeleted = revision === 0;
      this.#inTurn(async () => revision > work.revision && this.#catchUp());
    }, signal);
    // The screen that was left may have stored its clock since this work was loaded.
    this.#inTurn(async () => {
      const stored = await load(work.id);
      if (stored && stored.revision > work.revision) await this.#catchUp();
    });
  }

  /**
   * @param {Work} work
   * @param {AbortSignal} signal
   */
  static async of(work, signal) {
    return new Session(work, await lay(work.kind, work.game, work.stage === "edit"), signal);
  }

  /**
   * One stroke of a finger is undone as a whole. If another tab has moved first, the touch follows that move.
   * @param {Touch} touch
   * @param {boolean} coversTheLast Whether it does all that the touch before does, which then need not wait its turn.
   */
  touch(touch, coversTheLast = false) {
    if (coversTheLast && this.#waiting?.is_dragged) {
      Object.assign(this.#waiting, touch);
      return this.#queue;
    }
    this.#waiting = touch;
    return this.#inTurn(async () => {
      if (this.#waiting === touch) this.#waiting = undefined;
      this.#hasStrokeChanged &&= touch.is_dragged === true;
      const touches = await this.interpret(touch);
      let isDone = touches.length === 0;
      while (!isDone && !this.#isOver) isDone = await this.#apply(touches);
    });
  }

  undo() {
    return this.#inTurn(async () => {
      const { game, earlier, later = [] } = this.work;
      await this.#returnTo(earlier.at(-1), {
        earlier: earlier.slice(0, -1),
        later: remembered({ game, earlier: later }),
      });
    });
  }

  redo() {
    return this.#inTurn(async () => {
      const { later = [] } = this.work;
      await this.#returnTo(later.at(-1), { earlier: remembered(this.work), later: later.slice(0, -1) });
    });
  }

  /** Takes every mark or move away, which Undo brings back. The clock starts again, unless its time is a result. */
  restart() {
    return this.#inTurn(async () => {
      const fresh = { earlier: remembered(this.work), seconds: this.work.finished ? this.work.seconds : 0 };
      await this.#returnTo({ ...this.work.game, attempt: "" }, fresh);
    });
  }

  /**
   * A change stops the engine's work on the game, so what is asked just after a move waits for that move.
   * @param {() => unknown} action
   */
  async afterwards(action) {
    await this.#queue;
    if (!this.#signal.aborted) action();
  }

  /**
   * Opens the editor, which has an Undo of its own.
   * @param {Pair[]} doubts The cells to look at there.
   */
  edit(doubts = []) {
    return this.#inTurn(async () => {
      const { game, earlier, notes, origin, playback, grade, daily, finished } = this.work;
      const played = { game, earlier, notes, origin, playback, grade, daily, finished };
      await this.#store({
        stage: "edit",
        played,
        earlier: [],
        later: [],
        doubts,
        notes: [],
        playback: undefined,
        seconds: this.seconds(),
      });
    });
  }

  /** Leaves the editor, and takes back all that was done in it. */
  cancelEdit() {
    return this.#inTurn(async () => {
      const { played } = this.work;
      if (played) await this.#store({ stage: "play", played: undefined, doubts: [], later: [], ...played });
    });
  }

  /** Leaves the editor. Play goes on where it was if nothing has changed, and otherwise Undo takes the edit back. */
  play() {
    return this.#inTurn(async () => {
      if (this.table.fault !== null) return;
      const { game, played } = this.work;
      const opened = played && (await this.lay(played.game)).game;
      // A maze's editor drops the route at any touch, even one that changes nothing.
      const isUnchanged = opened && isSame(opened, { ...game, attempt: game.attempt || opened.attempt });
      const resumed = isUnchanged ? played : { earlier: played ? remembered(played) : [], notes: [] };
      const cells = this.work.photo ? (await lay(this.work.kind, game)).cells : undefined;
      const asRead = isUnchanged ? this.work.asRead : cells?.map(({ value }) => value ?? null);
      await this.#store({ stage: "play", played: undefined, doubts: [], later: [], asRead, ...resumed });
    });
  }

  /**
   * Stores the work with what a screen keeps about the game that it shows, unless that game changes first.
   * @param {Partial<Work>} fields
   * @param {() => boolean} [holds] For what outlasts a move: whether it is still true.
   */
  keep(fields = {}, holds) {
    const { table } = this;
    return this.#inTurn(async () => (holds ? holds() : this.table === table) && this.#store(fields));
  }

  /**
   * @param {Game | undefined} game
   * @param {Partial<Work>} fields
   */
  async #returnTo(game, fields) {
    if (game) await this.#move(await this.lay({ ...game, colours: this.work.game.colours }), fields);
  }

  /**
   * Gives false if another tab has moved first.
   * @param {Touch[]} touches
   */
  async #apply(touches) {
    let { table, work } = this;
    for (const touch of touches) table = await this.lay(table.game, touch);
    // A cell is no longer in doubt once the user has said what it holds, even if that is what was read.
    const touched = this.table.targets.filter(({ centre }) => isAbout(touches[0], centre));
    const doubts = work.doubts.filter((doubt) => !touched.some(({ place }) => String(place) === String(doubt)));
    if (isSame(work.game, table.game)) return doubts.length === work.doubts.length || this.#store({ doubts }, table);
    const earlier = this.#hasStrokeChanged ? work.earlier : remembered(work);
    this.#hasStrokeChanged = await this.#move(table, {
      earlier,
      doubts,
      notes: work.stage === "edit" ? [] : work.notes,
    });
    return this.#hasStrokeChanged;
  }

  /**
   * @param {GameView} table
   * @param {Partial<Work>} fields
   */
  #move(table, fields) {
    const changes = { game: table.game, title: table.caption, later: [], playback: undefined, seconds: this.seconds() };
    const outdated = table.game.puzzle !== this.work.game.puzzle && ABOUT_THE_PUZZLE;
    return this.#store({ ...changes, ...outdated, ...fields }, table);
  }

  /**
   * Gives false if another tab has moved first, and then shows that move in place of this change.
   * @param {Partial<Work>} fields
   * @param {GameView} [table]
   */
  async #store(fields, table) {
    const work = { ...this.work, ...fields };
    const isStored = await save(work);
    if (isStored) this.#show(work, table);
    else if (!(await this.#catchUp())) throw new Error("Another tab has changed this puzzle. Please reload the page.");
    return isStored;
  }

  /** Gives false if the work is deleted, or is now of a later version. */
  async #catchUp() {
    const work = await load(this.work.id);
    if (!work) return false;
    this.#hasStrokeChanged = false;
    const isSameStage = work.stage === this.work.stage;
    const table = await (isSameStage ? this.lay(work.game) : lay(work.kind, work.game, work.stage === "edit"));
    const absent = { ...ABOUT_THE_PUZZLE, playback: undefined, played: undefined };
    this.#show({ ...absent, ...work, game: table.game }, table);
    return true;
  }

  /**
   * @param {Work} work
   * @param {GameView} [table] If the board has changed.
   */
  #show(work, table) {
    const isAnotherPuzzle = work.stage === "play" && work.game.puzzle !== this.work.game.puzzle;
    this.#isOver = work.stage !== this.work.stage || isAnotherPuzzle;
    Object.assign(this.work, work);
    this.table = table ?? this.table;
    if (this.#signal.aborted) return;
    if (this.#isOver) go(`work/${work.id}`);
    else if (table) {
      this.dispatchEvent(new Event("change"));
      this.onChange(table);
    }
  }

  /** @param {() => Promise<unknown>} task */
  #inTurn(task) {
    this.#queue = this.#queue.then(() => this.#isOver || task()).catch((error) => complain(error));
    return this.#queue;
  }
}
