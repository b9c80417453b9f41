// What a player of a variant is told: its rules, and the ways to fill a cage.

import { button, make, openDialog } from "./dom.js";
import { cellCode, cellOf } from "./records.js";
import { digitName, listOf, say, wording } from "./words.js";

/** @import { Board } from "./board.js" */
/** @import { Layout } from "./layout.js" */

/** The button that shows the rules, unless they are the classic ones. @param {Layout} layout */
export function rulesButton({ variant }) {
  const open = () => variant && openDialog(variant.kind, ...variant.words.map((text) => make("p", {}, text)));
  return variant && button(say("web-rules"), open);
}

/** The sets of so many of these digits that have this sum. @param {string[]} digits @param {number} count @param {number} sum @returns {string[][]} */
function combinations(digits, count, sum) {
  if (count === 0) return sum === 0 ? [[]] : [];
  return digits.flatMap((digit, at) =>
    combinations(digits.slice(at + 1), count - 1, sum - Number(digit)).map((rest) => [digit, ...rest]),
  );
}

/** The combinations of a cell's cage that go with the digits in it, in words. @param {Board} board @param {number} cell */
export function cageInWords({ layout, digits }, cell) {
  const isAround = (/** @type {import("./records.js").Rule} */ it) =>
    it.rule === "cage" && it.cells?.includes(cellCode(cell));
  const { cells = [], sum } = layout.variant?.rules?.find((rule) => isAround(rule) && rule.sum) ?? {};
  if (!sum) return "";
  const held = cells.flatMap((code) => digits[cellOf(code)] || []);
  const ways = combinations(layout.digits, cells.length, sum).filter((set) =>
    held.every((it) => set.includes(it)),
  );
  // A large cage has up to twelve, which fit only without their signs.
  const sign = cells.length > 3 && !wording.inColors ? "" : "+";
  const text = listOf(ways.map((set) => set.map(digitName).join(sign)));
  return say(text ? "web-cage" : "web-cage-unfit", { number: sum, text });
}
