// A puzzle that is being entered: its digits, its cages and regions, and the rules of the whole grid.

import { blankCells, readDigits } from "./board.js";
import { cellsOfSize } from "./layout.js";
import { outline, squares } from "./paint.js";
import { cellCode, cellOf } from "./records.js";

/** @import { Rule, Start } from "./records.js" */

/** A cage or a region. A sum is text, as far as it has been typed. @typedef {{cells: number[], sum: string}} Group */
/**
 * @typedef {object} Draft
 * @property {number} size
 * @property {string[]} givens
 * @property {string[]} placed The digits of a player, where a picture shows some.
 * @property {Group[]} cages
 * @property {Group[]} regions
 * @property {Rule[]} rules All the others.
 */

/** @returns {Draft} */
export const emptyDraft = (size = 9) => ({
  size,
  givens: blankCells(),
  placed: blankCells(),
  cages: [],
  regions: [],
  rules: [],
});

/** @param {Start} record @returns {Draft} */
export function draftOf({ size = 9, rules = [], puzzle, placed }) {
  const givens = readDigits(puzzle);
  const isDrawn = (/** @type {Rule} */ { rule, regions = [] }) => rule === "cage" || regions.length > 0;
  return {
    size,
    givens,
    placed: readDigits(placed ?? puzzle).map((digit, cell) => (givens[cell] ? "" : digit)),
    cages: rules
      .filter(({ rule }) => rule === "cage")
      .map(({ cells = [], sum }) => ({ cells: cells.map(cellOf), sum: String(sum ?? "") })),
    regions: rules.flatMap(({ regions = [] }) =>
      regions.map((cells) => ({ cells: cells.map(cellOf), sum: "" })),
    ),
    rules: rules.filter((rule) => !isDrawn(rule)),
  };
}

/** What makes the engine take an object for a record of its own, with a player's digits. */
const HEAD = { index: 1, status: "ok", kind: "path" };

/** The draft as a record, which the engine reads. @param {Draft} draft @returns {Start & {version: number}} */
export function recordOf({ size, givens, placed, cages, regions, rules: others }) {
  const line = (/** @type {string[][]} */ ...layers) =>
    cellsOfSize(size)
      .map((cell) => layers.map((digits) => digits[cell]).find(Boolean) ?? ".")
      .join("");
  const rules = [
    ...(regions.length > 0
      ? [{ rule: "regions", regions: regions.map(({ cells }) => cells.map(cellCode)) }]
      : []),
    ...others.filter(({ rule }) => rule !== "regions" || regions.length === 0),
    ...cages.map(({ cells, sum }) => ({
      rule: "cage",
      cells: cells.map(cellCode),
      ...(sum && { sum: Number(sum) }),
    })),
  ];
  return {
    ...(size === 9 && rules.length === 0 ? { version: 1 } : { version: 2, size, rules }),
    ...HEAD,
    puzzle: line(givens),
    ...(placed.some(Boolean) && { placed: line(givens, placed) }),
  };
}

/** The draft without what she draws by hand, which may be half done. Regions leave a grid without boxes. @param {Draft} draft */
export function groundOf({ size, rules, regions }) {
  const boxless = regions.length > 0 ? [{ rule: "regions", regions: [] }] : [];
  return recordOf({ ...emptyDraft(size), rules: [...boxless, ...rules] });
}

/** @param {Group[]} groups @param {number} cell */
export const groupAt = (groups, cell) => groups.find(({ cells }) => cells.includes(cell));

/**
 * Adds a cell to the group that `anchor` is in, or with it starts one. Any other group loses it.
 * @param {Group[]} groups @param {number} anchor @param {number} cell
 */
export function joined(groups, anchor, cell) {
  const own = groupAt(groups, anchor) ?? { cells: [anchor], sum: "" };
  const others = groups.filter((group) => group !== own);
  return [
    ...others.map((group) => ({ ...group, cells: group.cells.filter((each) => each !== cell) })),
    { ...own, cells: [...new Set([...own.cells, cell])].sort((a, b) => a - b) },
  ].filter(({ cells }) => cells.length > 0);
}

/** The outlines of its cages and regions, and tints that tell those of one kind apart. @param {Draft} draft @param {Group[]} tinted */
export function marksOfDraft({ cages, regions }, tinted) {
  return [
    ...tinted.map(({ cells }) =>
      squares(`paint light paint-${((cells[0] + 3 * Math.floor(cells[0] / 9)) % 8) + 1}`, cells),
    ),
    ...cages.map(({ cells }) => outline("drawn-cage", cells)),
    ...regions.map(({ cells }) => outline("thick", cells)),
  ];
}

/** In a draft that has cages, the empty cells that no sum takes in. @param {Draft} draft */
export const cellsWithoutSum = ({ size, givens, cages }) =>
  cages.length > 0 ? cellsOfSize(size).filter((cell) => !givens[cell] && !groupAt(cages, cell)?.sum) : [];
