// The ways to enter a digit and to move between cells: buttons, and the keys of any keyboard.

import { button, iconButton, make, picture } from "./dom.js";
import { symbolOf } from "./paint.js";
import { digitName, say, wording } from "./words.js";

/**
 * A key for each digit, and an eraser. A colour's key says which digit it is, and what hints call it.
 * @param {string[]} digits
 * @param {(digit: string) => unknown} enter
 * @param {() => unknown} erase
 */
export function keypad(digits, enter, erase, isTints = false) {
  const keys = digits.map((digit) => {
    const face = isTints
      ? `<circle class="paint paint-${digit}" r="22"/>`
      : symbolOf(digit, "placed", { x: 0, y: 0 }) + '<path class="slash" d="M-20-20 20 20"/>';
    const name = isTints ? say("web-tint", { number: digit }) : digitName(digit);
    const caption = wording.inColors && !isTints && make("small", {}, `${digit} ${name}`);
    return button([picture("-24 -24 48 48", face), caption], () => enter(digit), {
      "aria-label": caption ? undefined : name,
    });
  });
  return [...keys, iconButton("erase", say("web-erase"), erase)];
}

/** What holds the keys of `keypad`. @param {"" | "others"} repeats Which second taps count, as in `screen.js`. */
export const keypadFrame = (repeats) =>
  make("div", { class: "keypad", role: "group", "aria-label": say("web-digits"), "data-repeats": repeats });

/**
 * The digit of a key, and whether Shift makes it a pencil mark.
 *
 * The key's place says which digit it is, since Shift turns it into another character. Where Shift
 * is how digits are typed, as on AZERTY, it asks for no mark.
 * @param {KeyboardEvent} event
 */
export function digitOfKey(event) {
  const { key, code, shiftKey } = event;
  const [, row, digit] = /^(Digit|Numpad)(\d)$/.exec(code) ?? [];
  if (/^\d$/.test(key)) return { digit: key, isMark: row === "Numpad" && shiftKey };
  if (row === "Digit") return { digit, isMark: shiftKey };
  // With Shift, a number pad sends its arrows, and Windows does not say that Shift is down.
  if (row === "Numpad" && (shiftKey || event.getModifierState("NumLock"))) return { digit, isMark: true };
  return undefined;
}

/** Where a key takes the selection, if anywhere. @param {string} key @param {number} cell @param {{size: number}} layout */
export function destinationOf(key, cell, { size }) {
  const [row, column] = [Math.floor(cell / 9), cell % 9];
  const at = (/** @type {number} */ r, /** @type {number} */ c) =>
    ((r + size) % size) * 9 + ((c + size) % size);
  return {
    ArrowUp: at(row - 1, column),
    ArrowDown: at(row + 1, column),
    ArrowLeft: at(row, column - 1),
    ArrowRight: at(row, column + 1),
    Home: at(row, 0),
    End: at(row, size - 1),
  }[key];
}
