// Builds elements and dialogs. Strings become text nodes, so a user's text is never markup.

import { say } from "./words.js";

/** @typedef {Node | string | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | undefined>} Attributes */
/**
 * What fills the window.
 * @typedef {object} Screen
 * @property {HTMLElement} element
 * @property {(event: KeyboardEvent) => (() => unknown) | undefined} [actionFor] What a key does.
 * @property {() => void} [open] Called once it is in the window.
 * @property {() => void} [close]
 */

/** Line drawings on a square of 24. */
const ICONS = {
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  up: "M5 15l7-7 7 7",
  down: "M5 9l7 7 7-7",
  skip: "M5 5l7 7-7 7M13 5l7 7-7 7",
  close: "M6 6l12 12M18 6 6 18",
  undo: "M9 5 4 10l5 5M4 10h11a4.5 4.5 0 0 1 0 9h-3",
  redo: "M15 5l5 5-5 5M20 10H9a4.5 4.5 0 0 0 0 9h3",
  erase: "M9 5h12v14H9l-6-7zM12 9.5l5 5M17 9.5l-5 5",
  hint: "M10 21h4M9 17.5h6v-2.5a6.5 6.5 0 1 0-6 0z",
  why: "M8 8.5a4 4 0 1 1 6 3.5c-1.3.8-2 1.5-2 3.5M12 20v.1",
  check: "M4 13l5 5L20 7",
  more: "M4 7h16M4 12h16M4 17h16",
  peak: "M2 19 9 6l4.5 8 2.5-4 6 9z",
  key: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M12 11v6M12 7.5v.1",
};

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function make(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  setAttributes(element, attributes);
  fill(element, ...children);
  return element;
}

/** @param {Element} element @param {Attributes} attributes */
export function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === undefined) element.removeAttribute(name);
    else element.setAttribute(name, String(value));
  }
}

/** Replaces an element's children. @param {Element} element @param {Child[]} children */
export function fill(element, ...children) {
  element.replaceChildren(...children.flatMap((child) => child || []));
}

/**
 * A picture that a screen reader passes over.
 * @param {string} viewBox
 * @param {string} markup Our own, never a user's text.
 */
export function picture(viewBox, markup, className = "") {
  const svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  setAttributes(svg, { viewBox, class: className, "aria-hidden": true });
  svg.innerHTML = markup;
  return svg;
}

/** @param {keyof typeof ICONS} name */
export const icon = (name) => picture("0 0 24 24", `<path d="${ICONS[name]}"/>`, "icon");

/**
 * @param {Child | Child[]} content
 * @param {() => unknown} action
 * @param {Attributes} attributes
 */
export function button(content, action, attributes = {}) {
  const element = make("button", { type: "button", ...attributes }, ...[content].flat());
  element.addEventListener("click", () => element.ariaDisabled === "true" || action());
  return element;
}

/**
 * A button with an icon above its name.
 * @param {keyof typeof ICONS} name
 * @param {string} label
 * @param {() => unknown} action
 */
export const tool = (name, label, action) => button([icon(name), label], action, { class: "tool" });

/**
 * A button that is an icon alone.
 * @param {keyof typeof ICONS} name
 * @param {string} label
 * @param {() => unknown} action
 */
export const iconButton = (name, label, action) =>
  button(icon(name), action, { class: "bare", "aria-label": label, title: label });

/**
 * Unlike `disabled`, this leaves the keyboard's focus where it is.
 * @param {Element} element
 * @param {boolean} isEnabled
 */
export function setEnabled(element, isEnabled) {
  element.setAttribute("aria-disabled", String(!isEnabled));
}

/**
 * Text that scrolls within its card, and says so while there is more below.
 * @param {string} label
 * @param {Child[]} content
 */
export function scrolling(label, ...content) {
  const body = make("div", { class: "body", tabindex: 0, role: "group", "aria-label": label }, ...content);
  const frame = make("div", { class: "scrolling" }, body, icon("down"));
  const cue = () =>
    frame.classList.toggle("has-more", body.scrollHeight - body.scrollTop > body.clientHeight + 12);
  body.addEventListener("scroll", cue);
  new ResizeObserver(cue).observe(body);
  return frame;
}

/**
 * Opens a dialog, which goes when it is closed.
 * @param {string} title
 * @param {Child[]} content
 */
export function openDialog(title, ...content) {
  const closer = iconButton("close", say("web-close"), () => dialog.close());
  const body = make("div", { class: "body", tabindex: 0 }, ...content);
  const head = make("div", { class: "head" }, make("h2", {}, title), closer);
  const dialog = make("dialog", { "aria-label": title }, head, body);
  dialog.addEventListener("close", () => dialog.remove());
  dialog.addEventListener("click", ({ target }) => target === dialog && dialog.close());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/** @typedef {{label: string, note?: string, action: () => unknown, isOn?: boolean}} Choice */

/**
 * A dialog of buttons, any of which closes it.
 * @param {string} title
 * @param {Choice[]} choices
 * @param {string} [text]
 */
export function openMenu(title, choices, text) {
  const buttons = choices.map(({ label, note, action, isOn }) => {
    const choose = () => {
      dialog.close();
      action();
    };
    return button([label, note && make("small", {}, note)], choose, { "aria-pressed": isOn });
  });
  const dialog = openDialog(title, text && make("p", {}, text), make("div", { class: "menu" }, ...buttons));
}

/** Copies text, or else shows it to be copied by hand. Says which. @param {string} text */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    const title = say("web-copy-by-hand");
    const field = make("textarea", { readonly: "", rows: 6, "aria-label": title }, text);
    openDialog(title, field);
    field.select();
    return false;
  }
}
