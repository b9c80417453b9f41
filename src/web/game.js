// One game: the board, its history and its checkpoints.
//
// A game is stored from her first digit or mark on. Every change starts from what is stored and is
// stored at once, so tabs share one game.

import { edited, isSameBoard, positionText, withDigit } from "./board.js";
import { readSave, savedText, writeSave } from "./storage.js";

/** @import { Board } from "./board.js" */

export class Game {
  /** @type {Board[]} */ history = [];
  /** @type {Board[]} */ future = [];
  /** @type {Board[]} */ checkpoints = [];
  /** When it last changed; 0 if that is not known. */
  time = 0;
  /** Its level, such as `hard`, with a `+` after it if that is only the least; "" if it is not known. */
  level = "";
  /** False if the browser refused to store the last change. */
  isKept = true;
  /** True if something is stored for it that cannot be read. */
  isUnreadable = false;
  /** What was last read from storage or written to it. @type {string | undefined} */
  #text;
  #isExercise;

  /**
   * Takes up the stored game, or starts one. An exercise is never stored.
   * @param {string[]} givens
   * @param {Board} start
   */
  constructor(givens, start, { title = "", isExercise = false } = {}) {
    this.givens = givens;
    this.start = start;
    this.board = start;
    this.title = title;
    this.line = positionText(givens, start);
    this.#isExercise = isExercise;
    this.refresh();
  }

  get isStored() {
    return this.#text !== undefined && !this.isUnreadable;
  }

  /** Whether she has done more with it than look. */
  get isPlayed() {
    const { start } = this;
    const isChanged = (/** @type {Board} */ board) => !isSameBoard({ ...board, isFull: start.isFull }, start);
    return this.checkpoints.length > 0 || [this.board, ...this.history, ...this.future].some(isChanged);
  }

  /** How many of the puzzle's empty cells she has filled, from 0 to 1. */
  get progress() {
    const open = this.board.layout.cells.filter((cell) => !this.givens[cell]);
    return open.length > 0 ? open.filter((cell) => this.board.digits[cell]).length / open.length : 1;
  }

  /** Takes up what another tab has stored, and says whether there was anything. */
  refresh() {
    const text = this.#isExercise ? undefined : savedText(this.line);
    if (text === this.#text) return false;
    this.#text = text;
    if (text === undefined) return false;
    const saved = readSave(text, this.givens, this.start.layout);
    this.isUnreadable = !saved;
    if (saved)
      Object.assign(this, saved, { title: this.title || saved.title, level: this.level || saved.level });
    return true;
  }

  /** @param {() => unknown} change */
  #update(change) {
    this.refresh();
    change();
    if (this.isStored || this.isPlayed) this.keep();
  }

  /** Stores it as it is. */
  keep(time = Date.now()) {
    if (this.#isExercise) return;
    this.time = time;
    this.isKept = writeSave(this.line, this);
    this.isUnreadable &&= !this.isKept;
    this.#text = savedText(this.line);
  }

  /** @param {string} level */
  setLevel(level) {
    this.refresh();
    const isNews = level !== this.level;
    this.level = level;
    if (isNews && this.isStored) this.keep(this.time);
  }

  /**
   * Takes up a save from elsewhere. The later of the two goes on, and keeps the other's board and
   * checkpoints among its checkpoints.
   * @param {import("./storage.js").Save} theirs
   */
  merge(theirs) {
    this.refresh();
    const isLater = !this.isPlayed || theirs.time > this.time;
    const left = isLater ? [...this.checkpoints, this.board] : [...theirs.checkpoints, theirs.board];
    if (isLater) Object.assign(this, theirs);
    const isNew = (/** @type {Board} */ board) =>
      ![this.start, this.board, ...this.history, ...this.checkpoints].some((known) =>
        isSameBoard(known, board),
      );
    this.checkpoints.push(...left.filter(isNew));
    this.keep(this.time);
  }

  /** Shows another board as if it were a move, but stores nothing before she makes one. @param {Board} board */
  lookAt(board) {
    if (isSameBoard(board, this.board)) return;
    [this.history, this.future, this.board] = [[...this.history, this.board], [], board];
  }

  /**
   * Lets `edit` change a copy of the board, as one move that can be undone.
   * @param {(board: Board) => unknown} edit
   */
  move(edit) {
    this.#update(() => this.lookAt(edited(this.board, edit)));
  }

  /** @param {Board} wanted */
  moveTo(wanted) {
    this.#update(() => this.lookAt(wanted));
  }

  undo() {
    this.#update(() => this.#shift(this.history, this.future));
  }

  redo() {
    this.#update(() => this.#shift(this.future, this.history));
  }

  /** @param {Board[]} from @param {Board[]} to */
  #shift(from, to) {
    const board = from.pop();
    if (!board) return;
    to.push(this.board);
    this.board = board;
  }

  /** @param {number} cell @param {string} digit */
  write(cell, digit) {
    if (!this.start.digits[cell]) this.move(({ digits }) => (digits[cell] = digit));
  }

  /** Makes a note, or removes one that shows. A struck candidate is restored by it. @param {number} cell @param {string} digit */
  note(cell, digit) {
    this.move(({ notes, struck }) => {
      const shows = notes[cell].includes(digit) && !struck[cell].includes(digit);
      notes[cell] = shows ? notes[cell].replace(digit, "") : withDigit(notes[cell], digit);
      struck[cell] = struck[cell].replace(digit, "");
    });
  }

  /** Strikes a candidate, or restores it. @param {number} cell @param {string} digit */
  strike(cell, digit) {
    this.move(({ struck }) => {
      struck[cell] = struck[cell].includes(digit)
        ? struck[cell].replace(digit, "")
        : withDigit(struck[cell], digit);
    });
  }

  /** Tints a cell, or takes that tint off. @param {number} cell @param {string} tint */
  paint(cell, tint) {
    this.move(({ paint }) => (paint[cell] = paint[cell] === tint ? "" : tint));
  }

  /** Takes back what a cell shows of hers: her digit, or else her strikes or her notes. @param {number} cell */
  erase(cell) {
    if (this.start.digits[cell]) return;
    this.move(({ digits, notes, struck, isFull }) => {
      if (digits[cell]) digits[cell] = "";
      else if (isFull) struck[cell] = this.start.struck[cell];
      else notes[cell] = "";
    });
  }

  setCheckpoint() {
    this.#update(() => this.checkpoints.push(this.board));
  }

  /** @param {number} index */
  deleteCheckpoint(index) {
    this.#update(() => this.checkpoints.splice(index, 1));
  }
}
