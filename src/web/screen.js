// Shows one screen at a time, and hands it the keys and taps that are meant for it.

/** @import { Screen } from "./dom.js" */

/** The longest time and distance between the taps of a double tap. */
const DOUBLE_TAP = { milliseconds: 450, pixels: 30 };

/** @type {Screen | undefined} */
let currentScreen;

/** @param {Screen} screen */
export function showScreen(screen) {
  currentScreen?.close?.();
  currentScreen = screen;
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  document.getElementById("screen")?.replaceChildren(screen.element);
  scrollTo(0, history.state?.scroll ?? 0);
  screen.open?.();
}

export function listen() {
  addEventListener("keydown", (event) => {
    const isTyping = event.target instanceof Element && event.target.matches("input, textarea, select");
    const action = !isTyping && !document.querySelector("dialog[open]") && currentScreen?.actionFor?.(event);
    if (!action) return;
    event.preventDefault();
    action();
  });
  dropSecondTaps();
}

/**
 * A double tap is one action. Its second tap counts only on what is made to be tapped again and
 * again, which has `data-repeats`, and only if the first did not put that there. With the value
 * `others`, it must also be on another button than the first.
 */
function dropSecondTaps() {
  /** @type {{event: MouseEvent, control: Element | null, key: Element | null} | undefined} */
  let last;
  /** @param {MouseEvent} event */
  const sift = (event) => {
    // The keyboard clicks too.
    if (event.detail === 0 || !(event.target instanceof Element)) return;
    const [control, key] = [event.target.closest("[data-repeats]"), event.target.closest("button")];
    const isSameKey = control?.getAttribute("data-repeats") === "others" && key === last?.key;
    const isSecond =
      last &&
      event.timeStamp - last.event.timeStamp < DOUBLE_TAP.milliseconds &&
      Math.hypot(event.clientX - last.event.clientX, event.clientY - last.event.clientY) < DOUBLE_TAP.pixels;
    if (isSecond && (!control || control !== last?.control || isSameKey)) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      last = { event, control, key };
    }
  };
  addEventListener("click", sift, { capture: true });
}

/**
 * The settings after the `#` of an address, which a reload or a bookmark keeps. A `+` is a space only
 * in a value that a form has encoded, since a position written by hand has it before a placed digit.
 * Such a value has escapes other than those of a space and a dot.
 */
export function readAddress(hash = location.hash) {
  const parts = hash.slice(1).split("&");
  const isPlain = (/** @type {string} */ part) =>
    /^(puzzle|start|walk)=/.test(part) && !/%(?!20|2E)/i.test(part);
  return new URLSearchParams(
    parts.map((part) => (isPlain(part) ? part.replaceAll("+", "%2B") : part)).join("&"),
  );
}

/** The reverse of `readAddress`. A chat would take a dot at its end for a full stop. @param {Record<string, string>} settings */
export function hashOf(settings) {
  return `#${new URLSearchParams(settings)}`.replaceAll("+", "%20").replace(/\.$/, "%2E");
}

/**
 * Changes the address in place. `history.state` then tells it from a link that was followed.
 * @param {Record<string, string>} settings
 * @param {object} state More to remember about this visit.
 */
export function writeAddress(settings, state = {}) {
  try {
    history.replaceState({ ...history.state, ...state, isWritten: true }, "", hashOf(settings));
  } catch {
    // Browsers refuse this in some frames, or when a held key does it too often.
  }
}

/** Opens the screen that the address names. */
export const redraw = () => dispatchEvent(new HashChangeEvent("hashchange"));

/** A setting that counts from 1 to `count`, as an index from 0. @param {string} name @param {number} count */
export function indexInAddress(name, count) {
  const number = Number.parseInt(readAddress().get(name) ?? "", 10) || 1;
  return Math.min(Math.max(number, 1), count) - 1;
}
