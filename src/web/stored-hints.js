// Hints for a page, which has no engine: an open single if her board has one, or else the first
// step of the stored path that she has yet to take.

import { candidates, isCandidate, isTaken } from "./board.js";
import { CELLS } from "./layout.js";
import { outline, rings, squares } from "./paint.js";
import { cellCode, cellOf } from "./records.js";
import { cellName, rowName, say, wording } from "./words.js";

/** @import { Advice } from "./advice.js" */
/** @import { Board } from "./board.js" */
/** @import { Mark, Span, Step } from "./records.js" */

/**
 * @param {Board} board One without a mistake.
 * @param {Step[]} path
 * @param {string[]} solution
 * @returns {Advice}
 */
export function storedHint(board, path, solution) {
  const whole = hiddenSingle(board, solution) ?? nakedSingle(board) ?? path.find((it) => !isTaken(board, it));
  if (!whole) return { steps: [], notes: [say("web-no-step")] };
  const step = { ...whole, eliminations: whole.eliminations.filter((code) => isCandidate(board, code)) };
  const named = step.drawing.marks.flatMap(({ on = [] }) => on);
  const { houses } = board.layout;
  const house =
    Object.values(step.highlights.houses ?? {}).flat()[0] ??
    Object.keys(houses).find((code) => houses[code].includes(cellOf(named[0])));
  return {
    steps: [step],
    key: { ...step, place: { house, digits: [] } },
    notes: named.every((code) => isCandidate(board, code)) ? [] : [say("web-partly-settled")],
  };
}

/** @param {Board} board @param {string[]} solution */
function hiddenSingle(board, solution) {
  const [open, { houses, peers }] = [CELLS.map((cell) => candidates(board, cell)), board.layout];
  for (const [house, cells] of Object.entries(houses).filter(([code]) => "rcb".includes(code[0]))) {
    const cell = cells.find(
      (each) => open[each] && cells.filter((other) => open[other].includes(solution[each])).length === 1,
    );
    if (cell === undefined) continue;
    const digit = solution[cell];
    const rivals = cells.filter((other) => other !== cell && !board.digits[other]);
    const holders = CELLS.filter(
      (other) => board.digits[other] === digit && rivals.some((rival) => peers[rival].includes(other)),
    );
    const number = house[0] === "r" && wording.isA1 ? rowName(Number(house[1]) - 1) : house[1];
    const name = { text: say(`web-house-${house[0]}`, { number }), houses: [house] };
    const marks = [
      { ...outline("house place primary", cells), name: name.text },
      { ...squares("tint secondary", holders), name: say("web-key-rules-out") },
    ];
    const step = singleStep(board, "hidden-single", house[0] === "b" ? 1.2 : 1.5, cell, digit, marks, {
      name,
    });
    return { ...step, highlights: { houses: { primary: [house] } } };
  }
  return undefined;
}

/** @param {Board} board */
function nakedSingle(board) {
  const cell = CELLS.find((each) => candidates(board, each).length === 1);
  return cell === undefined
    ? undefined
    : singleStep(board, "naked-single", 2.3, cell, candidates(board, cell), []);
}

/**
 * @param {Board} board @param {string} technique @param {number} rating @param {number} cell @param {string} digit
 * @param {(Mark & {name: string})[]} reasons What is marked beside the cell, with its name in the key.
 * @param {Record<string, Span>} [words] The sentence's other arguments.
 * @returns {Step}
 */
function singleStep({ layout }, technique, rating, cell, digit, reasons, words) {
  /** @type {Record<string, Span>} */
  const named = {
    cell: { text: cellName(cell), cells: [cellCode(cell)] },
    digit: { text: digit, digits: [Number(digit)] },
    ...words,
  };
  const spans = wording.messages[`web-${technique}`]
    .split(/\{(\w+)\}/)
    .map((text, at) => (at % 2 ? named[text] : { text }));
  const placements = [`${cellCode(cell)}=${digit}`];
  const marks = [
    ...reasons,
    { ...squares("target placement", [cell], 3), name: say("web-key-placed") },
  ].filter(({ path }) => path);
  const key = marks.map(({ style, name }) => ({
    sample: [{ style, path: "M3-10h20v20h-20z" }],
    name: [{ text: name }],
  }));
  return {
    technique,
    name: say(`web-name-${technique}`),
    rating,
    placements,
    eliminations: [],
    spans,
    highlights: {},
    drawing: { marks: [...marks, { ...rings("badge placement", placements, layout), on: placements }], key },
  };
}
