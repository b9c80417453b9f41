// What every screen of the app has: a header, an address, a language and the catalogue.

import { iconButton, make } from "./dom.js";
import { call } from "./engine.js";
import { hashOf, redraw } from "./screen.js";
import { readStored, writeStored } from "./storage.js";
import { say, wording } from "./words.js";

/** @import { Child } from "./dom.js" */
/** @import { Grade, Lesson } from "./engine.js" */

const LANGUAGE_KEY = "whydoku-language";

/** The messages of each language. @type {Record<string, Record<string, string>>} */
const languages = await (await fetch("words.json")).json();

/** @type {Record<string, Lesson> | undefined} */
let lessons;

/** Goes to the screen that these settings name. Back returns to this one, as it is scrolled. @param {Record<string, string>} settings */
export function go(settings) {
  history.replaceState({ ...history.state, scroll: scrollY }, "");
  history.pushState({ isFromApp: true }, "", hashOf(settings));
  redraw();
}

/** Goes to another screen, in place of this one. @param {Record<string, string> | undefined} settings */
export function redirect(settings) {
  if (!settings) return undefined;
  history.replaceState({ isFromApp: history.state?.isFromApp }, "", hashOf(settings));
  return void redraw();
}

/** Returns to the screen that she came from, or after a link from outside to `parent`. @param {Record<string, string>} parent */
const goBack = (parent) => (history.state?.isFromApp ? history.back() : redirect(parent));

/** Takes up the language that she chose, or else the first of her browser's that the app has. */
export function useLanguage(chosen = readStored(LANGUAGE_KEY)) {
  const wishes = [chosen ?? "", ...navigator.languages.map((tag) => tag.split("-")[0].toLowerCase())];
  const code = wishes.find((wish) => Object.hasOwn(languages, wish)) ?? "en";
  document.documentElement.lang = code;
  wording.messages = { ...languages.en, ...languages[code] };
  lessons = undefined;
}

function languageSwitch() {
  const options = Object.entries(languages).map(([code, words]) =>
    make("option", { value: code, lang: code }, words["app-language-name"]),
  );
  const menu = make("select", { "aria-label": say("app-language") }, ...options);
  menu.value = document.documentElement.lang;
  menu.addEventListener("change", () => {
    writeStored(LANGUAGE_KEY, menu.value);
    useLanguage(menu.value);
    redraw();
  });
  return menu;
}

/**
 * A screen's header, whose title is the window's too.
 * @param {string} title
 * @param {Child} subtitle
 * @param {Record<string, string>} [parent] Where Back leads, unless she came from another screen.
 * @param {Child[]} tools What stands at the right, in place of the choice of language.
 */
export function header(title, subtitle, parent, ...tools) {
  document.title = title;
  const start = parent
    ? iconButton("back", say("app-back"), () => goBack(parent))
    : make("img", { src: "icon.svg", alt: "" });
  return make(
    "header",
    {},
    start,
    make("div", { class: "titles" }, make("h1", {}, title), make("small", {}, subtitle)),
    ...(tools.some(Boolean) ? tools : [languageSwitch()]),
  );
}

/** A screen that scrolls. @param {HTMLElement} top @param {Child[]} content */
export const sheet = (top, ...content) => ({
  element: make("div", { class: "sheet" }, top, make("main", {}, ...content)),
});

/** The catalogue by id, easiest first. */
export async function catalog() {
  const list = lessons ? undefined : await call("techniques", []);
  if (list) lessons = Object.fromEntries(list.map((lesson) => [lesson.id, lesson]));
  return lessons;
}

/** Whether a technique needs more than the classic rules. @param {Lesson} lesson */
export const isOfVariant = ({ example }) => example.startsWith("variant");

/**
 * The lessons that hints use, under the name of each family. Those of variants come last.
 * @param {Record<string, Lesson>} all
 * @returns {[string, Lesson[]][]}
 */
export function byFamily(all) {
  const taught = Object.values(all).filter((lesson) => lesson.profiles.includes("human"));
  const inOrder = [...taught].sort(
    (a, b) => Number(isOfVariant(a)) - Number(isOfVariant(b)) || a.rating - b.rating,
  );
  const families = [...new Set(inOrder.map((lesson) => lesson.family))];
  return families.map((family) => [
    say(`family-${family}`),
    taught.filter((lesson) => lesson.family === family),
  ]);
}

/** Whether a puzzle that needs this technique can take long to find. @param {Lesson} lesson */
export const isRare = ({ rating, family }) => rating >= 7 || ["exotic", "fireworks"].includes(family);

/** A game's `level` in words, or "" if it is not known. @param {string} level */
export function levelInWords(level) {
  const name = wording.messages[`app-level-${level.replace("+", "")}`] ?? "";
  return name && level.endsWith("+") ? say("app-level-at-least", { level: name }) : name;
}

/** Such as "Hard (4.2), about 9 min". @param {Grade} grade */
export function gradeInWords({ level, rating, minutes }) {
  const values = {
    level: say(`app-level-${level}`),
    rating: rating.toFixed(1),
    number: Math.max(Math.round(minutes ?? 0), 1),
  };
  return say(minutes === undefined ? "app-grade-short" : "app-grade-and-time", values);
}
