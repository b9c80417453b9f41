// Starts the app, and opens the screen that the address names.

import { cancel } from "./engine.js";
import { enterScreen } from "./enter.js";
import { COLORS_KEY } from "./game-menu.js";
import { homeScreen } from "./home.js";
import { catalogScreen, lessonScreen } from "./learn.js";
import { fileScreen, openFile, openText } from "./open.js";
import { photoScreen } from "./photo.js";
import { playScreen } from "./play.js";
import { listen, readAddress, showScreen } from "./screen.js";
import { useLanguage } from "./shell.js";
import { readStored } from "./storage.js";
import { walkScreen } from "./walk.js";
import { wording } from "./words.js";

/** @import { Screen } from "./dom.js" */

/**
 * Each screen, by the setting that names it. One that cannot be opened gives nothing.
 * @type {Record<string, (value: string, address: URLSearchParams) => Promise<Screen | undefined> | Screen | undefined>}
 */
const SCREENS = {
  walk: walkScreen,
  puzzle: playScreen,
  start: playScreen,
  enter: enterScreen,
  file: fileScreen,
  photo: photoScreen,
  learn: (id, address) => (id ? lessonScreen(id) : catalogScreen(address.get("find") ?? "")),
};

let lastVisit = 0;

async function followAddress() {
  const [visit, address] = [++lastVisit, readAddress()];
  const name = Object.keys(SCREENS).find((each) => address.has(each));
  cancel();
  const named = name && (await SCREENS[name](address.get(name) ?? "", address));
  const screen = named || (visit === lastVisit && (await homeScreen()));
  if (screen && visit === lastVisit) showScreen(screen);
  else if (screen) screen.close?.();
}

useLanguage();
wording.inColors = readStored(COLORS_KEY) === "true";
listen();
history.scrollRestoration = "manual";
addEventListener("hashchange", followAddress);
addEventListener("paste", ({ target, clipboardData }) => {
  const text = clipboardData?.getData("text").trim();
  const picture = [...(clipboardData?.files ?? [])].find(({ type }) => type.startsWith("image/"));
  // A spreadsheet copies its cells as a picture too, and the text is surer.
  if (picture && (!text || !/\d.*\d.*\d/s.test(text.replace(/\S*[/.]\w{3,4}\b\S*/g, "")))) openFile(picture);
  else if (text && !(target instanceof Element && target.matches("input, textarea"))) openText(text);
});
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  const file = event.dataTransfer?.files[0];
  if (!file) return;
  event.preventDefault();
  openFile(file);
});
await followAddress();
// There is none on a site without HTTPS, where the app still works while it is online.
navigator.serviceWorker?.register("service-worker.js").catch(() => {});
