// The walkthrough from any position of a game.

import { button } from "./dom.js";
import { FIELDS, call, entryOf } from "./engine.js";
import { notify } from "./notice.js";
import { layoutOf } from "./layout.js";
import { rulesButton } from "./rules.js";
import { indexInAddress, writeAddress } from "./screen.js";
import { catalog, gradeInWords, header, redirect } from "./shell.js";
import { Walkthrough } from "./walkthrough.js";
import { say } from "./words.js";

/** @import { Screen } from "./dom.js" */

/** @param {string} position @param {URLSearchParams} address @returns {Promise<Screen | undefined>} */
export async function walkScreen(position, address) {
  const [isShort, asked] = [address.has("short"), location.hash];
  const only = (/** @type {string[]} */ names) =>
    Object.fromEntries([...address].filter(([name]) => names.includes(name)));
  const [game, own] = [only(["puzzle", "start", "practice", "title"]), only(["walk", "slow"])];
  const [path, lessons] = await Promise.all([
    call("explain", [position], { fields: FIELDS, short: isShort }, address.has("slow") ? "slow" : "quick"),
    catalog(),
  ]);
  if (!path || !lessons) return location.hash === asked ? redirect(game) : undefined;
  if (!path.steps) return void notify(say("app-failed", { text: path.message ?? "" }));
  const start = await entryOf(position);
  if (!start) return undefined;
  const title = say("app-walkthrough-title");
  const toggle = () => redirect({ ...own, ...game, ...(!isShort && { short: "yes" }) });
  const top = header(
    title,
    gradeInWords(path),
    game,
    rulesButton(layoutOf(start)),
    button(say("app-short-path"), toggle, { "aria-pressed": isShort }),
  );
  const onMove = (/** @type {number} */ place) =>
    writeAddress({ ...own, ...only(["short"]), ...game, step: String(place + 1) });
  const ending = say(path.status === "solved" ? "web-ending-solved" : "web-ending-unsolved");
  const walkthrough = new Walkthrough(
    { ...path, layout: start.layout, title, ending },
    { header: top, lessons, onMove },
  );
  walkthrough.show(indexInAddress("step", Infinity));
  return walkthrough;
}
