// Places on a board, and shapes as SVG. The classes are those of `picture.css` and `board.css`.
//
// A step's marks come laid out in its record. What is made here only points at cells and houses.

import { CLASSIC } from "./layout.js";
import { cellOf, digitOf } from "./records.js";
import { wording } from "./words.js";

/** @import { Layout } from "./layout.js" */
/** @import { Mark } from "./records.js" */
/** @typedef {{x: number, y: number}} Point */

export const CELL_SIDE = 60;

/** @param {number} cell @returns {Point} */
export const cornerOf = (cell) => ({ x: (cell % 9) * CELL_SIDE, y: Math.floor(cell / 9) * CELL_SIDE });

/** @param {number} cell @returns {Point} */
export function centreOf(cell) {
  const { x, y } = cornerOf(cell);
  return { x: x + CELL_SIDE / 2, y: y + CELL_SIDE / 2 };
}

/** The centre of a pencil mark. @param {number} cell @param {string} digit @param {Layout} layout @returns {Point} */
export function spotOf(cell, digit, { markRows }) {
  const [{ x, y }, index] = [cornerOf(cell), Number(digit) - 1];
  return { x: x + CLASSIC.markRows[index % 3], y: y + markRows[Math.floor(index / 3)] };
}

/** @param {Mark[]} marks */
export const painted = (marks) =>
  marks.map(({ style, path }) => path && `<path class="${style}" d="${path}"/>`).join("");

/** A square just within each cell. @param {string} style @param {number[]} cells @returns {Mark} */
export function squares(style, cells, inset = 0) {
  const side = CELL_SIDE - 2 * inset;
  const square = (/** @type {Point} */ { x, y }) => `M${x + inset} ${y + inset}h${side}v${side}h-${side}z`;
  return { style, path: cells.map(cornerOf).map(square).join("") };
}

/** The edges between these cells and all others. @param {string} style @param {number[]} cells @returns {Mark} */
export function outline(style, cells) {
  const edgesOf = (/** @type {number} */ cell) => {
    const { x, y } = cornerOf(cell);
    return [
      !cells.includes(cell - 9) && `M${x} ${y}h${CELL_SIDE}`,
      !cells.includes(cell + 9) && `M${x} ${y + CELL_SIDE}h${CELL_SIDE}`,
      (cell % 9 === 0 || !cells.includes(cell - 1)) && `M${x} ${y}v${CELL_SIDE}`,
      (cell % 9 === 8 || !cells.includes(cell + 1)) && `M${x + CELL_SIDE} ${y}v${CELL_SIDE}`,
    ];
  };
  return { style, path: cells.flatMap(edgesOf).filter(Boolean).join("") };
}

/** A ring round each candidate, such as `r1c2=5`. @param {string} style @param {string[]} codes @param {Layout} layout @returns {Mark} */
export function rings(style, codes, layout) {
  const ring = (/** @type {Point} */ { x, y }) => `M${x - 11} ${y}a11 11 0 0 0 22 0a11 11 0 0 0-22 0`;
  return { style, path: codes.map((code) => ring(spotOf(cellOf(code), digitOf(code), layout))).join("") };
}

/**
 * A digit as a numeral or a colour. A colour leaves a margin, so that its cell's tint shows.
 * @param {string} digit
 * @param {string} style `given`, `placed` or `mark`, and perhaps a class more.
 * @param {Point} centre
 */
export function symbolOf(digit, style, { x, y }) {
  const isMark = style.startsWith("mark");
  if (!wording.inColors) {
    const size = isMark ? 16 : 38;
    return `<text class="${style}" data-digit="${digit}" x="${x}" y="${y + 0.36 * size}" font-size="${size}">${digit}</text>`;
  }
  const side = isMark ? 11 : 36;
  const shape = `x="${x - side / 2}" y="${y - side / 2}" width="${side}" height="${side}" rx="${style === "given" ? 5 : side}"`;
  return `<rect class="swatch ${style}" data-digit="${digit}" ${shape} fill="${wording.palette[Number(digit) - 1]}"/>`;
}
