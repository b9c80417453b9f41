// The bar at the top of the window, which holds one message at a time.

import { button, fill, iconButton, make } from "./dom.js";
import { say } from "./words.js";

/** @import { Child, Choice } from "./dom.js" */

/** @param {Child[]} parts Without any, the bar goes. */
export function showNotice(...parts) {
  const notice = document.getElementById("notice");
  if (notice) fill(notice, ...parts);
}

/** Shows a message until it is closed, or the screen changes. @param {string} message @param {Choice} [offer] */
export function notify(message, offer) {
  showNotice(
    make("span", {}, message),
    offer && button(offer.label, offer.action),
    iconButton("close", say("web-close"), () => showNotice()),
  );
}
