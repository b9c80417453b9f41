// What a puzzle's size and rules make of the grid: which cells there are, and which see each other.
//
// A cell is a number from 0 to 80, nine to a row whatever the size. The classic layout is here, and
// the engine works out every other.

import { cellOf } from "./records.js";

/** @import { LayoutRecord, Puzzle } from "./records.js" */

/**
 * @typedef {object} Layout
 * @property {number} size
 * @property {number[]} cells Those in use, in the order of reading.
 * @property {string[]} digits
 * @property {Record<string, number[]>} houses The cells of each, by its code in records.
 * @property {number[][]} peers For each cell, those that cannot have the same digit.
 * @property {number[]} markRows How far down a cell its three rows of pencil marks are.
 * @property {LayoutRecord & Pick<Puzzle, "size" | "rules">} [variant] Absent for a classic 9×9.
 */

export const CELLS = [...Array(81).keys()];
export const DIGITS = [..."123456789"];

/** The cells that a grid of this size uses. @param {number} size */
export const cellsOfSize = (size) => CELLS.filter((cell) => cell % 9 < size && cell < 9 * size);

function classicLayout() {
  /** @type {[string, (cell: number) => number][]} */
  const kinds = [
    ["b", (cell) => Math.floor(cell / 27) * 3 + Math.floor((cell % 9) / 3)],
    ["r", (cell) => Math.floor(cell / 9)],
    ["c", (cell) => cell % 9],
  ];
  const houses = kinds.flatMap(([kind, indexOf]) =>
    DIGITS.map((number, index) => [kind + number, CELLS.filter((cell) => indexOf(cell) === index)]),
  );
  const peers = CELLS.map((cell) =>
    CELLS.filter((peer) => peer !== cell && kinds.some(([, indexOf]) => indexOf(peer) === indexOf(cell))),
  );
  return {
    size: 9,
    cells: CELLS,
    digits: DIGITS,
    houses: Object.fromEntries(houses),
    peers,
    markRows: [12, 30, 48],
  };
}

/** @type {Layout} */
export const CLASSIC = classicLayout();

/** @param {Puzzle} puzzle @returns {Layout} */
export function layoutOf({ size = 9, rules, layout }) {
  if (!layout) return CLASSIC;
  const houses = Object.entries(layout.houses).map(([code, cells]) => [code, cells.map(cellOf)]);
  return {
    size,
    cells: cellsOfSize(size),
    digits: DIGITS.slice(0, size),
    houses: Object.fromEntries(houses),
    peers: layout.peers,
    markRows: layout.mark_rows,
    variant: { ...layout, size, rules },
  };
}
