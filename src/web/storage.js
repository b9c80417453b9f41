// Games as the browser keeps them. Other pages can write there too, so all is checked when read.

import { boardOf, edited, keepOnly, readDigits, readSets, writeDigits, writeSets } from "./board.js";
import { CELLS, CLASSIC } from "./layout.js";

/** @import { Board } from "./board.js" */
/** @import { Layout } from "./layout.js" */

/**
 * @typedef {{board: Board, history: Board[], future: Board[], checkpoints: Board[], time: number, title: string,
 *   level: string}} Save
 */
/** @typedef {{digits: string, notes?: string, struck?: string, paint?: string, full?: string, shown?: string}} StoredBoard */
/** @typedef {{digits: string, marks: string}} FirstStoredBoard */

const MOST_SAVED_MOVES = 200;

/**
 * The keys under which the game that starts at a position may be stored, first the one that is written.
 * Each version has its own, so that a page of an older release never wipes or misreads a newer game.
 * @param {string} line
 */
const keysOf = (line) =>
  line.startsWith(":0000:") ? [`whydoku2${line}`, `whydoku${line}`] : [`whydoku3:${line}`];

/** @param {string} key */
export function readStored(key) {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/** Stores text, and says whether the browser took it. @param {string} key @param {string} text */
export function writeStored(key, text) {
  try {
    localStorage.setItem(key, text);
    return true;
  } catch {
    return false;
  }
}

/** A board as short strings, which an address can hold too. @param {Board} board @returns {StoredBoard} */
export function writeBoard({ layout, digits, notes, struck, paint, isFull, isGivenAway }) {
  const parts = {
    notes: writeSets(notes),
    struck: writeSets(struck),
    paint: writeSets(paint),
    full: isFull ? "yes" : "",
    shown: isGivenAway ? "yes" : "",
  };
  return {
    digits: writeDigits(digits, layout),
    ...Object.fromEntries(Object.entries(parts).filter(([, text]) => text)),
  };
}

/**
 * @param {StoredBoard} stored
 * @param {string[]} givens
 * @param {Layout} layout
 * @returns {Board}
 * @throws {TypeError} If it is no board of that puzzle.
 */
export function readBoard(
  { digits: line, notes = "", struck = "", paint = "", full, shown },
  givens,
  layout,
) {
  const digits = new RegExp(`^[1-${layout.size}.]{${layout.cells.length}}$`).test(line) && readDigits(line);
  if (!digits || givens.some((given, cell) => given && given !== digits[cell]))
    throw new TypeError("not a board of this puzzle");
  return {
    layout,
    digits,
    notes: readSets(notes),
    struck: readSets(struck),
    paint: readSets(paint).map((set) => set.slice(0, 1)),
    isFull: Boolean(full),
    isGivenAway: Boolean(shown),
  };
}

/**
 * Version 1 had one kind of mark. They count as complete if every empty cell has some.
 * @param {FirstStoredBoard} stored
 * @param {string[]} givens
 */
function readFirstBoard(stored, givens) {
  if (!/^[1-9]{0,9}(,[1-9]{0,9}){80}$/.test(stored.marks)) throw new TypeError("not the marks of a board");
  const [board, marks] = [boardOf(readBoard(stored, givens, CLASSIC).digits), stored.marks.split(",")];
  const isComplete = CELLS.every((cell) => board.digits[cell] || marks[cell]);
  return isComplete ? edited(board, (copy) => keepOnly(copy, marks)) : { ...board, notes: marks };
}

/** The stored text of the game that starts at this position. @param {string} line */
export function savedText(line) {
  return keysOf(line)
    .map(readStored)
    .find((text) => text !== null);
}

/**
 * @param {string} text
 * @param {string[]} givens
 * @param {Layout} layout
 * @returns {Save | undefined}
 */
export function readSave(text, givens, layout) {
  try {
    const { version, board, history, future = [], checkpoints, time, title, level } = JSON.parse(text);
    if (!(layout.variant ? [3] : [1, 2]).includes(version)) return undefined;
    const read = (/** @type {StoredBoard & FirstStoredBoard} */ stored) =>
      version === 1 ? readFirstBoard(stored, givens) : readBoard(stored, givens, layout);
    const boards = {
      board: read(board),
      history: history.map(read),
      future: future.map(read),
      checkpoints: checkpoints.map(read),
    };
    return { ...boards, time: Number(time) || 0, title: String(title ?? ""), level: String(level ?? "") };
  } catch {
    return undefined;
  }
}

/**
 * Stores a game; if room is short, without its moves. Says whether that worked.
 * @param {string} line
 * @param {Save} game
 */
export function writeSave(line, { board, history, future, checkpoints, time, title, level }) {
  return [MOST_SAVED_MOVES, 1].some((most) => {
    const latest = (/** @type {Board[]} */ boards) => boards.slice(-most).map(writeBoard);
    const boards = {
      board: writeBoard(board),
      history: latest(history),
      future: latest(future),
      checkpoints: checkpoints.map(writeBoard),
    };
    const version = board.layout.variant ? 3 : 2;
    return writeStored(keysOf(line)[0], JSON.stringify({ version, time, title, level, ...boards }));
  });
}

/** The starting position of every stored game. */
export function savedLines() {
  const lineOf = (/** @type {string} */ key) => /^whydoku(?:2?(?=:0000:)|3:)(.*)$/s.exec(key)?.[1] ?? [];
  try {
    return [...new Set(Object.keys(localStorage).flatMap(lineOf))];
  } catch {
    return [];
  }
}

/** @param {string} line */
export function deleteSave(line) {
  for (const key of keysOf(line)) localStorage.removeItem(key);
}
