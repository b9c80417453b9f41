// The page that `explain` writes: the steps of one puzzle or several.

import { make } from "./dom.js";
import { layoutOf } from "./layout.js";
import { pageHeader, startPage } from "./page.js";
import { rulesButton } from "./rules.js";
import { indexInAddress, showScreen, writeAddress } from "./screen.js";
import { Walkthrough } from "./walkthrough.js";
import { say } from "./words.js";

const { chapters, lessons } = startPage();

/** @param {number} index @param {number} place */
function openChapter(index, place) {
  const chapter = chapters[index];
  const menu = make(
    "select",
    { "aria-label": say("web-puzzles") },
    ...chapters.map(({ title }) => make("option", {}, title)),
  );
  menu.selectedIndex = index;
  menu.addEventListener("change", () => openChapter(menu.selectedIndex, 0).focus());
  const header = pageHeader(
    chapter.title,
    chapter.level,
    rulesButton(layoutOf(chapter)),
    chapters.length > 1 && menu,
  );
  const onMove = (/** @type {number} */ at) =>
    writeAddress({ puzzle: String(index + 1), step: String(at + 1) });
  const walkthrough = new Walkthrough(chapter, { header, lessons, onMove });
  showScreen(walkthrough);
  walkthrough.show(place);
  return menu;
}

const followAddress = () =>
  openChapter(indexInAddress("puzzle", chapters.length), indexInAddress("step", Infinity));

if (chapters.length > 0) {
  addEventListener("hashchange", followAddress);
  followAddress();
}
