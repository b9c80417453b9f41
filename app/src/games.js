// Her games: the shelf of them, and the file that carries them to another browser.

import { readDigits, readLibraryLine, startingBoard } from "./board.js";
import { button, fill, iconButton, make, openMenu } from "./dom.js";
import { call } from "./engine.js";
import { Game } from "./game.js";
import { gameCard } from "./game-menu.js";
import { notify } from "./notice.js";
import { redraw } from "./screen.js";
import { go, levelInWords } from "./shell.js";
import { deleteSave, readSave, savedLines, savedText } from "./storage.js";
import { say } from "./words.js";

/** How many games are shown before she asks for all. */
const RECENT = 4;
/** The seconds that it may take to grade a game whose level is not known yet. */
const GRADING = 2;
/** What marks a file of games, and the version of its format. */
const FILE = { whydoku: "games", version: 1 };

/**
 * The settings that name a game: its givens, or the whole position where it starts from more.
 * @param {Game} game
 * @returns {Record<string, string>}
 */
export function addressOf({ givens, start, line }) {
  const isPlain = start.digits.join() === givens.join() && !start.struck.some(Boolean);
  return !isPlain
    ? { start: line }
    : { puzzle: start.layout.variant?.text ?? givens.map((it) => it || ".").join("") };
}

/** Grades a game, and notes its level there. @param {Game} game @param {number} timeout */
export async function gradeOf(game, timeout) {
  const grade = await call("grade", [game.line], { timeout }, "unseen");
  if (grade?.status === "solved") game.setLevel(grade.level);
  return grade;
}

/** The game that starts at this position, with what is stored of it. @param {string} line */
async function gameAt(line) {
  const known = readLibraryLine(line);
  if (known) return new Game(known.givens, known.board);
  const [entry] = (await call("read", [line], { solve: false }, "unseen")) ?? [];
  return entry?.puzzle ? new Game(readDigits(entry.puzzle), startingBoard(entry)) : undefined;
}

/** The stored games: those that she has played first, and then the latest first. */
export async function storedGames() {
  const games = (await Promise.all(savedLines().map(gameAt))).flatMap((game) => game ?? []);
  return games.sort((a, b) => Number(b.isPlayed) - Number(a.isPlayed) || b.time - a.time);
}

/** @param {Game} game */
function savedCard(game) {
  const item = make("li");
  const draw = () => {
    const kind = game.start.layout.variant?.kind ?? say("app-classic");
    const sort = [kind, levelInWords(game.level)].filter(Boolean).join(" · ");
    const style = /** @type {const} */ ({ month: "short", day: "numeric" });
    const date =
      game.time > 0 &&
      new Date(game.time).toLocaleDateString(document.documentElement.lang, style).replaceAll(" ", "\u00a0");
    const label = say("web-delete", { name: game.title || sort });
    const remove = () => {
      deleteSave(game.line);
      redraw();
    };
    const confirm = () =>
      openMenu(label, [
        { label: say("app-cancel"), action: () => {} },
        { label: say("app-delete-game"), action: remove },
      ]);
    const detail = [game.title && sort, date].filter(Boolean).join(" · ");
    fill(
      item,
      gameCard(game, game.title || sort, () => go(addressOf(game)), detail),
      iconButton("close", label, confirm),
    );
  };
  draw();
  return { item, draw, game };
}

/** Fills in the levels that are not known, one at a time while the cards show. @param {ReturnType<typeof savedCard>[]} cards */
async function gradeCards(cards) {
  for (const { item, draw, game } of cards.filter((card) => !card.game.level)) {
    const grade = await gradeOf(game, GRADING);
    if (!grade || !item.isConnected) return;
    if (grade.status === "timeout" && grade.level) game.setLevel(`${grade.level}+`);
    draw();
  }
}

/** @param {Game[]} games */
export function shelfOf(games) {
  const shelf = make("ul", { class: "shelf recent" });
  const show = (/** @type {Game[]} */ some) => {
    const cards = some.map(savedCard);
    fill(shelf, ...cards.map(({ item }) => item));
    gradeCards(cards);
  };
  const showAll = () => {
    show(games);
    shelf.classList.remove("recent");
    all.remove();
  };
  const all = button(say("app-all-games", { count: games.length }), showAll, { class: "wide" });
  show(games.slice(0, RECENT));
  return [shelf, games.length > RECENT && all];
}

/** Downloads all her games as one file. */
export function exportGames() {
  const games = Object.fromEntries(savedLines().map((line) => [line, savedText(line)]));
  const href = URL.createObjectURL(
    new Blob([JSON.stringify({ ...FILE, games })], { type: "application/json" }),
  );
  make("a", { href, download: "whydoku-games.json" }).click();
}

/** Whether a text is such a file, of whatever version. @param {string} text */
export const isFileOfGames = (text) => /^\s*\{\s*"whydoku"\s*:\s*"games"/.test(text);

/**
 * Adds the games of such a file. Where she has played one here too, the later of the two goes on, and
 * the other becomes a checkpoint of it.
 * @param {string} text
 */
export async function importGames(text) {
  const games = gamesIn(text);
  if (!games) return notify(say("app-import-unreadable"));
  let count = 0;
  for (const [line, saved] of games) {
    const game = await gameAt(line);
    const theirs = game && readSave(String(saved), game.givens, game.start.layout);
    if (!game || !theirs) continue;
    game.merge(theirs);
    if (game.isKept) count++;
  }
  go({});
  notify(say("app-imported", { number: count, count: games.length }));
}

/** @param {string} text */
function gamesIn(text) {
  try {
    const { version, games } = JSON.parse(text);
    return version === FILE.version ? Object.entries(games) : undefined;
  } catch {
    return undefined;
  }
}
