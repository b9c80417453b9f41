// The key: what each mark on the board means, and what else a step takes for known.

import { miniature } from "./board-view.js";
import { make, openDialog, picture } from "./dom.js";
import { centreOf, painted, symbolOf } from "./paint.js";
import { ruleOf } from "./records.js";
import { cellName, digitName, say, spanText, wording } from "./words.js";

/** @import { Layout } from "./layout.js" */
/** @import { Lessons, Mark, Step } from "./records.js" */

/** A digit's colour, to stand among words. @param {string} digit */
export const swatchOf = (digit) =>
  picture("-20 -20 40 40", symbolOf(digit, "given", { x: 0, y: 0 }), "inline");

/** Each colour with its digit and its name, while digits are shown as colours. @param {Layout} layout */
export function colorKey({ digits }) {
  const entry = (/** @type {string} */ digit) =>
    make("li", {}, swatchOf(digit), `${digit} ${digitName(digit)}`);
  return wording.inColors && make("ul", { class: "samples colors" }, ...digits.map(entry));
}

/**
 * A sample of each kind among some marks of a step, with its name in the step's own words.
 * @param {Step} step
 * @param {Mark[]} marks
 */
export function samplesOf({ drawing }, marks) {
  const shown = drawing.key.filter(({ sample }) => marks.some(({ style }) => style === sample[0].style));
  const byName = new Map(shown.toReversed().map(({ sample, name }) => [name.map(spanText).join(""), sample]));
  const entries = [...byName].map(([name, sample]) =>
    make("li", {}, picture("0 -14 36 28", painted(sample)), name),
  );
  return make("ul", { class: "samples" }, ...entries.reverse());
}

/** @param {Layout} layout */
function boxNumbers(layout) {
  const numbers = layout.digits.map((number) => {
    const spots = (layout.houses[`b${number}`] ?? layout.houses[`j${number}`] ?? []).map((cell) =>
      centreOf(cell),
    );
    const middle = spots[Math.floor(spots.length / 2)];
    const size = layout.variant ? 60 : 110;
    return (
      middle &&
      `<text class="given" x="${middle.x}" y="${middle.y + 0.36 * size}" font-size="${size}">${number}</text>`
    );
  });
  return miniature(layout, numbers.join(""));
}

/** @param {Step} step @param {Mark[]} marks @param {Lessons} lessons @param {Layout} layout */
export function openKey(step, marks, lessons, layout) {
  const rule = ruleOf(step, lessons);
  openDialog(
    say("web-key"),
    samplesOf(step, marks),
    colorKey(layout),
    make("h3", {}, step.name),
    rule && make("p", {}, rule),
    make("h3", {}, say("web-rating", { rating: step.rating.toFixed(1) })),
    make("p", {}, say("web-key-rating")),
    make("h3", {}, say("web-key-names")),
    make(
      "div",
      { class: "beside" },
      boxNumbers(layout),
      make("p", {}, say("web-key-cells", { cell: cellName(11) })),
    ),
  );
}
