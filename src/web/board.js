// A player's board. A set of digits is a string such as "358".
//
// Candidates are not stored. They are what no digit rules out and she has not struck, so erasing a
// wrong digit brings back every mark that it hid.

import { CELLS, CLASSIC, DIGITS, cellsOfSize, layoutOf } from "./layout.js";
import { cellCode, cellOf, digitOf } from "./records.js";

/** @import { Layout } from "./layout.js" */
/** @import { Start, Step } from "./records.js" */

/**
 * @typedef {object} Board
 * @property {Layout} layout
 * @property {string[]} digits The givens and her digits; "" in an empty cell.
 * @property {string[]} notes Reminders, of which a missing one says nothing.
 * @property {string[]} struck The candidates that she has ruled out.
 * @property {string[]} paint The number of each cell's tint.
 * @property {boolean} isFull Whether the cells show their candidates, or else her notes.
 * @property {boolean} isGivenAway Whether she has had the solution filled in.
 */

export const blankCells = () => CELLS.map(() => "");

/** @param {string} line A digit or a dot for each cell of a grid of any size. */
export function readDigits(line) {
  const digits = blankCells();
  cellsOfSize(Math.sqrt(line.length)).forEach((cell, at) => (digits[cell] = line[at].replace(".", "")));
  return digits;
}

/** @param {string[]} digits */
export const writeDigits = (digits, { cells } = CLASSIC) => cells.map((cell) => digits[cell] || ".").join("");

/** @param {(digit: string) => boolean} test */
const digitsWhere = (test) => DIGITS.filter(test).join("");

/** @param {string} set @param {string} digit */
export const withDigit = (set, digit) => digitsWhere((each) => set.includes(each) || each === digit);

/** @param {string[]} digits @returns {Board} */
export const boardOf = (digits, layout = CLASSIC) => ({
  layout,
  digits,
  notes: blankCells(),
  struck: blankCells(),
  paint: blankCells(),
  isFull: false,
  isGivenAway: false,
});

/** Marks as records have them, nine characters a cell. @param {string} line @param {Layout} layout */
export function readMarks(line, { cells }) {
  const marks = blankCells();
  cells.forEach((cell, at) => (marks[cell] = line.slice(9 * at, 9 * at + 9).replace(/[^1-9]/g, "")));
  return marks;
}

/** The board that a record starts from. @param {Start} start */
export function startingBoard(start) {
  const board = boardOf(readDigits(start.placed ?? start.puzzle), layoutOf(start));
  const marks = start.candidates && readMarks(start.candidates, board.layout);
  return marks ? edited(board, (copy) => keepOnly(copy, marks)) : board;
}

/** A changed copy of a board. @param {Board} board @param {(copy: Board) => unknown} edit @returns {Board} */
export function edited({ layout, ...own }, edit) {
  const copy = { layout, ...structuredClone(own) };
  edit(copy);
  return copy;
}

/** Whether two boards of one puzzle hold the same. @param {Board} a @param {Board} b */
export const isSameBoard = (a, b) =>
  a.isFull === b.isFull &&
  a.isGivenAway === b.isGivenAway &&
  /** @type {const} */ (["digits", "notes", "struck", "paint"]).every(
    (part) => a[part].join() === b[part].join(),
  );

/** Whether a peer of a cell holds this digit. @param {Board} board @param {number} cell @param {string} digit */
const isSeen = ({ layout, digits }, cell, digit) => layout.peers[cell].some((peer) => digits[peer] === digit);

/** The digits that no peer of an empty cell holds. What a dot or a sum rules out is hers to find. @param {Board} board @param {number} cell */
export function allowed(board, cell) {
  const { digits, cells } = board.layout;
  const isOpen = !board.digits[cell] && cells.includes(cell);
  return isOpen ? digits.filter((digit) => !isSeen(board, cell, digit)).join("") : "";
}

/** @param {Board} board @param {number} cell */
export function candidates(board, cell) {
  return [...allowed(board, cell)].filter((digit) => !board.struck[cell].includes(digit)).join("");
}

/** @param {Board} board @param {string} code Such as `r1c2=5`. */
export const isCandidate = (board, code) => candidates(board, cellOf(code)).includes(digitOf(code));

/** The pencil marks that a cell shows. @param {Board} board @param {number} cell */
export function marksOf(board, cell) {
  return [...candidates(board, cell)]
    .filter((digit) => board.isFull || board.notes[cell].includes(digit))
    .join("");
}

/** The cells whose digit is repeated, or breaks a limit on one or two cells, or a sum. @param {Board} board */
export function clashes(board) {
  const { limits = [], sums = [] } = board.layout.variant ?? {};
  const digitsIn = (/** @type {string[]} */ cells) => cells.map((code) => board.digits[cellOf(code)]);
  const broken = [
    ...limits.filter(({ cells, barred }) => barred.includes(digitsIn(cells).join(""))),
    ...sums.filter(({ cells, weights, total }) => {
      const digits = digitsIn(cells);
      return (
        digits.every(Boolean) && digits.reduce((sum, it, at) => sum + Number(it) * weights[at], 0) !== total
      );
    }),
  ].flatMap(({ cells }) => cells.map(cellOf));
  return CELLS.filter(
    (cell) => board.digits[cell] && (isSeen(board, cell, board.digits[cell]) || broken.includes(cell)),
  );
}

/**
 * Takes `marks` as complete wherever a cell has any, and shows all candidates.
 * @param {Board} board
 * @param {string[]} marks
 */
export function keepOnly(board, marks) {
  for (const cell of CELLS.filter((each) => marks[each])) {
    const left = [...allowed(board, cell)].filter((digit) => !marks[cell].includes(digit));
    board.struck[cell] = left.reduce(withDigit, board.struck[cell]);
  }
  board.isFull = true;
}

/** @param {Board} board @param {Step[]} steps */
export function takeSteps(board, steps) {
  for (const { placements, eliminations } of steps) {
    for (const code of placements) board.digits[cellOf(code)] = digitOf(code);
    for (const code of eliminations)
      board.struck[cellOf(code)] = withDigit(board.struck[cellOf(code)], digitOf(code));
  }
}

/** Whether a step has nothing left to do on a board. @param {Board} board @param {Step} step */
export function isTaken(board, { placements, eliminations }) {
  return (
    placements.every((code) => board.digits[cellOf(code)] === digitOf(code)) &&
    !eliminations.some((code) => isCandidate(board, code))
  );
}

/** The digits and strikes that `board` has and `before` lacks, as `r1c2=5` and `r1c2-5`. @param {Board} before @param {Board} board */
export function movesSince(before, { digits, struck }) {
  return CELLS.flatMap((cell) => [
    ...(digits[cell] && digits[cell] !== before.digits[cell] ? [`${cellCode(cell)}=${digits[cell]}`] : []),
    ...[...struck[cell]]
      .filter((it) => !before.struck[cell].includes(it))
      .map((it) => `${cellCode(cell)}-${it}`),
  ]);
}

/** Sets of digits as HoDoKu lists them: digit, row and column. @param {string[]} sets */
export function writeSets(sets) {
  return CELLS.flatMap((cell) =>
    [...sets[cell]].map((digit) => `${digit}${Math.floor(cell / 9) + 1}${(cell % 9) + 1}`),
  ).join(" ");
}

/** The reverse of `writeSets`. @param {string} list @throws {TypeError} If it is no such list. */
export function readSets(list) {
  const sets = blankCells();
  for (const word of list.split(" ").filter(Boolean)) {
    if (!/^[1-9]{3}$/.test(word)) throw new TypeError("not a digit, a row and a column");
    const cell = cellOf(`r${word[1]}c${word[2]}`);
    sets[cell] = withDigit(sets[cell], word[0]);
  }
  return sets;
}

/**
 * The position as text that the engine reads, which notes have no part in. That is a HoDoKu library
 * line, or for a variant its text form on one line.
 * @param {string[]} givens
 * @param {Board} board
 */
export function positionText(givens, board) {
  const { layout } = board;
  const gone = CELLS.map((cell) =>
    [...allowed(board, cell)].filter((it) => board.struck[cell].includes(it)).join(""),
  );
  if (!layout.variant) {
    const cells = board.digits.map((digit, cell) => givens[cell] || (digit ? `+${digit}` : "."));
    return `:0000:x:${cells.join("")}:${writeSets(gone)}:::`;
  }
  const placed = board.digits.map((digit, cell) => (givens[cell] ? "" : digit));
  const marks = CELLS.map((cell) => (board.digits[cell] ? "" : candidates(board, cell) || "0"));
  const map = (/** @type {string[]} */ words, /** @type {string} */ gap) =>
    layout.digits
      .map((row) => layout.houses[`r${row}`].map((cell) => words[cell] || ".").join(gap))
      .join("/");
  return [
    layout.variant.text,
    ...(placed.some(Boolean) ? [`placed ${map(placed, "")}`] : []),
    ...(gone.some(Boolean) ? [`marks ${map(marks, " ")}`] : []),
  ].join("; ");
}

/** The reverse of `positionText`, for the library lines that it writes. @param {string} line */
export function readLibraryLine(line) {
  const [, cells, gone] = /^:0000:x:((?:\.|\+?[1-9]){81}):((?:[1-9]{3} ?)*):::$/.exec(line) ?? [];
  if (!cells) return undefined;
  const board = {
    ...boardOf(readDigits(cells.replaceAll("+", ""))),
    struck: readSets(gone),
    isFull: gone !== "",
  };
  return { givens: readDigits(cells.replace(/\+./g, ".")), board };
}
