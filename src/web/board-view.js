// Draws a board, and takes taps on its cells.

import { isCandidate, marksOf, withDigit } from "./board.js";
import { make, picture, setAttributes } from "./dom.js";
import { CELLS, CLASSIC, DIGITS } from "./layout.js";
import {
  CELL_SIDE,
  centreOf,
  cornerOf,
  outline,
  painted,
  rings,
  spotOf,
  squares,
  symbolOf,
} from "./paint.js";
import { cellOf, digitOf } from "./records.js";
import { cellName, columnName, digitName, listOf, rowName, say } from "./words.js";

/** @import { Board } from "./board.js" */
/** @import { Layout } from "./layout.js" */
/** @import { Mark, Span } from "./records.js" */

/**
 * @typedef {object} Scene
 * @property {string[]} givens
 * @property {Board} board Her own.
 * @property {Board} [reasoned] The board that a step reasons on. What it has beyond hers is drawn as
 *   lent, and her digits that it lacks as faded.
 * @property {Mark[]} [marks] Those of a step. One is left out if a candidate of it is gone.
 * @property {number} [selected]
 * @property {number[]} [faults]
 * @property {number[]} [doubts] Cells to look at again, which need not be wrong.
 * @property {Mark[]} [groups] The cages and regions that are being drawn.
 * @property {{cell: number, text: string}[]} [sums] Those of such cages.
 * @property {boolean} [isSolved]
 */

/** The room for the names of rows and columns, and that on the other two sides. */
const [AXIS, RIM] = [20, 3];

/** @param {number} every @param {string} style */
function classicLines(every, style) {
  const places = Array.from({ length: 9 / every + 1 }, (_, index) => index * every * CELL_SIDE);
  return { style, path: places.map((at) => `M${at} 0V${9 * CELL_SIDE}M0 ${at}H${9 * CELL_SIDE}`).join("") };
}

/** The lines of the grid, and the cages, dots and the like of its rules. @param {Layout} layout */
export const underlayOf = ({ variant }) =>
  variant?.underlay ?? painted([classicLines(1, "thin"), classicLines(3, "thick")]);

/** A small picture of a layout with something on it. @param {Layout} layout @param {string} markup */
export function miniature(layout, markup) {
  const margin = (layout.variant?.margin ?? 0) + 2;
  const side = layout.size * CELL_SIDE + 2 * margin;
  return picture(`-${margin} -${margin} ${side} ${side}`, underlayOf(layout) + markup, "thumbnail");
}

/** A small picture of a board's digits. @param {string[]} givens @param {Board} board */
export function thumbnail(givens, { layout, digits }) {
  const symbol = (/** @type {number} */ cell) =>
    digits[cell] && symbolOf(digits[cell], givens[cell] ? "given" : "placed", centreOf(cell));
  return miniature(layout, layout.cells.map(symbol).join(""));
}

/** @param {Layout} layout @param {number} margin The room that clues outside the grid take. */
function axisLabels({ digits }, margin) {
  const label = (/** @type {string} */ text, /** @type {number} */ x, /** @type {number} */ y) =>
    `<text class="axis" x="${x}" y="${y}">${text}</text>`;
  const both = (/** @type {string} */ _, /** @type {number} */ at) =>
    label(columnName(at), (at + 0.5) * CELL_SIDE, -6 - margin) +
    label(rowName(at), -11 - margin, (at + 0.5) * CELL_SIDE + 4);
  return digits.map(both).join("");
}

/**
 * Her tints, and the aids round the selected cell, which would compete with a step's colours or with doubts.
 * @param {Scene} scene
 */
function backdropOf({ board: { layout, digits, paint }, selected, marks, doubts = [] }) {
  if (marks || doubts.length > 0) return [];
  const tints = DIGITS.map((tint) =>
    squares(
      `paint paint-${tint}`,
      CELLS.filter((cell) => paint[cell] === tint),
    ),
  );
  if (selected === undefined) return tints;
  const twins = CELLS.filter(
    (cell) => cell === selected || (digits[cell] && digits[cell] === digits[selected]),
  );
  const unpainted = (/** @type {number[]} */ cells) => cells.filter((cell) => !paint[cell]);
  return [squares("peer", unpainted(layout.peers[selected])), squares("twin", unpainted(twins)), ...tints];
}

/** What goes over the digits, where no colour can hide it. @param {Scene} scene */
function foregroundOf({ faults = [], doubts = [], selected, marks }) {
  const flags = faults.map(cornerOf).map(({ x, y }) => `M${x + CELL_SIDE - 2} ${y + 2}h-17l17 17z`);
  return [
    squares("doubt", doubts, 3),
    squares("fault", faults, 3),
    { style: "fault-flag", path: flags.join("") },
    squares(marks ? "cursor quiet" : "cursor", selected === undefined ? [] : [selected], 0.5),
  ];
}

/** @param {{cell: number, text: string}} sum */
function sumLabel({ cell, text }) {
  const { x, y } = cornerOf(cell);
  return `<text class="drawn-sum" x="${x + 5}" y="${y + 18}">${Number(text) || "?"}</text>`;
}

/** A cell's digit, or its pencil marks. @param {Scene} scene @param {number} cell @param {string} pencilled */
function contentOf({ givens, board, reasoned = board }, cell, pencilled) {
  const [own, shown, centre] = [board.digits[cell], reasoned.digits[cell], centreOf(cell)];
  if (shown)
    return symbolOf(shown, givens[cell] ? "given" : own === shown ? "placed" : "placed lent", centre);
  const hers = own ? "" : marksOf(board, cell);
  const styleOf = (/** @type {string} */ digit) =>
    !hers.includes(digit) ? "mark lent" : board.isFull ? "mark" : "mark note";
  const marks = [...pencilled].map((digit) =>
    symbolOf(digit, styleOf(digit), spotOf(cell, digit, board.layout)),
  );
  return (own && symbolOf(own, "placed faded", centre)) + marks.join("");
}

export class BoardView {
  /**
   * The markup of each group, since laying out what has not changed is what takes time.
   * @type {Map<Element, string>}
   */
  #drawn = new Map();
  /** What a finger or a screen reader meets in each cell. @type {Map<number, HTMLElement>} */
  #cells = new Map();
  #layers;
  #layout;

  /** @param {Layout} layout @param {(cell: number) => void} [onSelect] Without it, the board is only a picture. */
  constructor(layout, onSelect) {
    const margin = layout.variant?.margin ?? 0;
    const [start, side] = [AXIS + margin, layout.size * CELL_SIDE + AXIS + RIM + 2 * margin];
    const svg = picture(
      `-${start} -${start} ${side} ${side}`,
      `<g/><svg overflow="visible">${axisLabels(layout, margin)}${underlayOf(layout)}</svg><g class="overlay"/>` +
        `<g class="cells">${"<g></g>".repeat(layout.cells.length)}</g><g/><g class="pointing"/>`,
    );
    svg.classList.toggle("crowded", layout.markRows[0] > CLASSIC.markRows[0]);
    this.#layout = layout;
    this.#layers = [...svg.querySelectorAll(":scope > g")];
    const banner = make("p", { class: "banner", "aria-hidden": true }, say("web-solved"));
    this.element = make("div", { class: "board", role: onSelect ? undefined : "img" }, svg, banner);
    if (!onSelect) return;

    const cellAt = (/** @type {number} */ cell) => {
      const element = make("div", { role: "gridcell", "data-cell": cell });
      element.addEventListener("click", () => onSelect(cell));
      this.#cells.set(cell, element);
      return element;
    };
    const rows = layout.digits.map((row) =>
      make("div", { role: "row" }, ...layout.houses[`r${row}`].map(cellAt)),
    );
    const [near, far] = [start, RIM + margin].map((length) => `${(100 * length) / side}%`);
    const style = `inset: ${near} ${far} ${far} ${near}`;
    this.element.append(
      make("div", { role: "grid", "aria-label": say("web-board"), "data-repeats": "", style }, ...rows),
    );
  }

  /** @param {Scene} scene */
  draw(scene) {
    const { board, reasoned = board, isSolved = false } = scene;
    const [backdrop, overlay, cells, foreground] = this.#layers;
    const marks = (scene.marks ?? []).filter(({ on = [] }) =>
      on.every((code) => isCandidate(reasoned, code)),
    );
    const pencilled = CELLS.map((cell) => marksOf(reasoned, cell));
    for (const code of marks.flatMap(({ on = [] }) => on))
      pencilled[cellOf(code)] = withDigit(pencilled[cellOf(code)], digitOf(code));
    this.#layout.cells.forEach((cell, at) =>
      this.#paint(cells.children[at], contentOf(scene, cell, pencilled[cell])),
    );
    this.#paint(backdrop, painted(backdropOf(scene)));
    this.#paint(overlay, painted([...marks, ...(scene.groups ?? [])]));
    this.#paint(foreground, painted(foregroundOf(scene)) + (scene.sums ?? []).map(sumLabel).join(""));
    this.pointAt();
    this.element.classList.toggle("solved", isSolved);
    this.#describe(scene, pencilled);
  }

  /** Marks what some words name, or nothing. @param {Span} [span] */
  pointAt(span) {
    const { cells = [], houses = [], candidates = [] } = span ?? {};
    const members = houses.map((house) => this.#layout.houses[house]);
    const marks = [
      squares("pointed", cells.map(cellOf), 1),
      ...members.flatMap((each) => [squares("pointed unframed", each), outline("pointed", each)]),
      rings("badge pointed", candidates, this.#layout),
    ];
    this.#paint(this.#layers[4], painted(marks));
  }

  /** @param {number} cell */
  focus(cell) {
    this.#cells.get(cell)?.focus({ preventScroll: true });
  }

  /** @param {Element} group @param {string} markup */
  #paint(group, markup) {
    if (this.#drawn.get(group) !== markup) group.innerHTML = markup;
    this.#drawn.set(group, markup);
  }

  /** Tells a screen reader all that the picture shows. @param {Scene} scene @param {string[]} pencilled */
  #describe({ givens, board: { layout, digits, paint }, selected, faults = [], doubts = [] }, pencilled) {
    const content = (/** @type {number} */ cell) =>
      digits[cell] ? digitName(digits[cell]) : say("web-cell-empty");
    if (this.#cells.size === 0) {
      const rows = layout.digits.map((number) =>
        say("web-row", { number, digits: listOf(layout.houses[`r${number}`].map(content)) }),
      );
      this.element.setAttribute("aria-label", listOf(rows));
    }
    this.#cells.forEach((element, cell) => {
      const parts = [
        cellName(cell),
        pencilled[cell] && !digits[cell]
          ? say("web-cell-marks", { digits: [...pencilled[cell]].map(digitName).join(" ") })
          : content(cell),
        givens[cell] && say("web-cell-given"),
        paint[cell] && say("web-tint", { number: paint[cell] }),
        doubts.includes(cell) && say("web-cell-doubtful"),
      ];
      setAttributes(element, {
        "aria-label": listOf(parts.flatMap((part) => part || [])),
        "aria-selected": cell === selected,
        "aria-invalid": faults.includes(cell),
        tabindex: cell === selected ? 0 : -1,
      });
    });
  }
}
