// What the two single-file pages start from: the JSON that `draw` has put in them.

import { make } from "./dom.js";
import { listen, readAddress } from "./screen.js";
import { wording } from "./words.js";

/** @import { Child } from "./dom.js" */
/** @import { Lessons } from "./records.js" */
/** @import { Path } from "./walkthrough.js" */

/** @typedef {Path & {level: string, solution?: string}} Chapter */
/** @typedef {{title: string, lessons: Lessons, marks: boolean, chapters: Chapter[]}} PageData */

/** Reads the page's data, and takes up its wording. @returns {PageData} */
export function startPage() {
  const { settings, chapters } = JSON.parse(document.getElementById("data")?.textContent ?? "");
  Object.assign(wording, settings.wording);
  if (readAddress().has("colors")) wording.inColors = readAddress().get("colors") === "true";
  listen();
  return { ...settings, chapters };
}

/** @param {string} title @param {string} subtitle @param {Child[]} tools */
export function pageHeader(title, subtitle, ...tools) {
  return make(
    "header",
    {},
    make("div", { class: "titles" }, make("h1", {}, title), make("small", {}, subtitle)),
    ...tools,
  );
}
