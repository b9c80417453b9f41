// The dialog in which a size and rules are chosen, for a new puzzle or for one that is typed in.

import { button, make, openDialog, setAttributes } from "./dom.js";
import { say } from "./words.js";

/** @import { Child } from "./dom.js" */

/** @typedef {{size: number, rules: string[]}} Kind */

const SIZES = [4, 5, 6, 7, 8, 9];
/** The rules that hold for the whole grid, as the engine's option `rules` names them. */
export const GRID_RULES = ["diagonals", "windoku", "disjoint", "anti-knight", "anti-king", "non-consecutive"];
/** Those whose clues the engine can set. */
export const CLUE_RULES = ["killer", "jigsaw", "kropki", "greater-than", "odd-even", "thermo", "arrow"];

/**
 * @param {string} title
 * @param {Kind} kind What is chosen at first.
 * @param {string[]} offered
 * @param {(done: (use: (chosen: Kind) => unknown) => () => void) => Child[]} ending Makes the buttons that end it.
 */
export function chooseKind(title, kind, offered, ending) {
  let { size, rules } = kind;
  const sizes = SIZES.map((each) => button(`${each}×${each}`, () => change(each, rules)));
  const toggles = offered.map((id) =>
    button(say(`app-rule-${id}`), () =>
      change(
        size,
        offered.filter((it) => rules.includes(it) !== (it === id)),
      ),
    ),
  );

  /** @param {number} newSize @param {string[]} newRules */
  function change(newSize, newRules) {
    [size, rules] = [newSize, newRules];
    sizes.forEach((each, at) => setAttributes(each, { "aria-pressed": SIZES[at] === size }));
    toggles.forEach((each, at) => setAttributes(each, { "aria-pressed": rules.includes(offered[at]) }));
  }

  change(size, rules);
  const dialog = openDialog(
    title,
    make("div", { class: "bar sizes", role: "group", "aria-label": say("app-size") }, ...sizes),
    make("div", { class: "menu rules", role: "group", "aria-label": say("web-rules") }, ...toggles),
    ...ending((use) => () => {
      dialog.close();
      use({ size, rules });
    }),
  );
}
