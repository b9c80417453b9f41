// The first screen: her games, and the ways to a new one.

import { button, make, openDialog, openMenu } from "./dom.js";
import { call, cancel, entryOf } from "./engine.js";
import { exportGames, shelfOf, storedGames } from "./games.js";
import { notify } from "./notice.js";
import { askForText, openFile } from "./open.js";
import { byFamily, catalog, go, header, isRare, sheet } from "./shell.js";
import { CLUE_RULES, GRID_RULES, chooseKind } from "./variants.js";
import { say } from "./words.js";

/** @import { Child, Screen } from "./dom.js" */

const LEVELS = ["easy", "medium", "hard", "expert", "extreme", "monster"];
const MINUTES = [5, 10, 15, 20, 30, 45];

/** @param {object} wishes Options of `generate`. */
async function playNew(wishes, isSlow = false) {
  cancel();
  const made = await call("generate", [], wishes, isSlow ? "slow" : "quick");
  if (!made?.puzzle) return made && notify(made.message ?? "");
  const read = await entryOf(JSON.stringify(made));
  return read && go({ puzzle: read.layout?.text ?? made.puzzle });
}

/** What a button says beneath its name if it may keep her waiting. @param {boolean} isSlow */
const warning = (isSlow) => isSlow && make("small", {}, say("app-slow"));

function chooseVariant() {
  const levels = [undefined, ...LEVELS.slice(0, 3)];
  chooseKind(say("app-variant"), { size: 9, rules: [] }, [...CLUE_RULES, ...GRID_RULES], (done) => {
    const choice = (/** @type {string | undefined} */ level) =>
      button(
        say(`app-level-${level ?? "any"}`),
        done((kind) => playNew({ ...kind, level }, kind.size > 6)),
        { class: "main" },
      );
    return [
      make("div", { class: "menu" }, ...levels.map(choice)),
      make("p", {}, make("small", {}, say("app-variant-slow"))),
    ];
  });
}

/** A button that opens a file of her choosing, and the field behind it. @param {string} label @param {Record<string, string>} wishes */
function filePicker(label, wishes = {}) {
  const picker = make("input", { type: "file", hidden: "", ...wishes });
  picker.addEventListener("change", () => {
    const [file] = picker.files ?? [];
    if (file) openFile(file);
    picker.value = "";
  });
  return [button(label, () => picker.click()), picker];
}

function chooseMinutes() {
  const choice = (/** @type {number} */ number) => ({
    label: say("app-minutes", { number }),
    action: () => playNew({ minutes: [number - number / 5, number + number / 5] }),
  });
  openMenu(say("app-by-time"), MINUTES.map(choice));
}

async function chooseTechnique() {
  const lessons = await catalog();
  if (!lessons) return;
  const families = byFamily(lessons).flatMap(([family, members]) => {
    const choice = (/** @type {import("./engine.js").Lesson} */ lesson) =>
      button([lesson.name, warning(isRare(lesson))], () => {
        dialog.close();
        playNew({ with: lesson.id }, isRare(lesson));
      });
    const buttons = members.filter((lesson) => !lesson.subtype_of).map(choice);
    return [make("h3", {}, family), make("div", { class: "menu" }, ...buttons)];
  });
  const dialog = openDialog(say("app-by-technique"), ...families);
}

/** @param {string} title @param {Child[]} content */
const section = (title, ...content) => make("section", {}, make("h2", {}, title), ...content);

/** @returns {Promise<Screen>} */
export async function homeScreen() {
  const games = await storedGames();
  const levels = LEVELS.map((level, at) => {
    const pips = make("span", { class: "pips", style: `--filled: ${at + 1}` });
    const isSlow = level === "monster";
    return button([say(`app-level-${level}`), pips, warning(isSlow)], () => playNew({ level }, isSlow));
  });
  const own = [
    button(say("app-type-in"), () => go({ enter: "" }), { class: "main" }),
    button(say("app-paste"), () => askForText()),
    ...filePicker(say("app-open-file")),
  ];
  return sheet(
    header("whydoku", say("app-tagline")),
    games.length > 0 && section(say("app-your-games"), ...shelfOf(games)),
    section(
      say("app-new-puzzle"),
      make("div", { class: "menu thirds" }, ...levels),
      make(
        "div",
        { class: "menu thirds" },
        button(say("app-variant"), chooseVariant),
        button(say("app-by-time"), chooseMinutes),
        button(say("app-by-technique"), chooseTechnique),
      ),
    ),
    section(
      say("app-own-puzzle"),
      make("div", { class: "menu thirds" }, ...own),
      make(
        "div",
        { class: "menu" },
        ...filePicker(say("app-take-photo"), { accept: "image/*", capture: "environment" }),
        ...filePicker(say("app-choose-picture"), { accept: "image/*" }),
      ),
    ),
    section(
      say("app-learn"),
      make("p", {}, say("app-learn-help")),
      button(say("app-techniques"), () => go({ learn: "" }), { class: "wide" }),
    ),
    section(
      say("app-backup"),
      make("p", {}, say("app-backup-help")),
      make(
        "div",
        { class: "menu" },
        games.length > 0 && button(say("app-export"), exportGames),
        ...filePicker(say("app-import")),
      ),
      make("p", {}, make("a", { href: "NOTICES.txt" }, say("app-licences"))),
    ),
  );
}
