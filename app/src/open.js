// Opens what is pasted or chosen: a link, one position, a file of many, or a file of her games.

import { boardOf, candidates, positionText, readDigits, readMarks, startingBoard } from "./board.js";
import { thumbnail } from "./board-view.js";
import { button, make, openDialog } from "./dom.js";
import { call } from "./engine.js";
import { importGames, isFileOfGames } from "./games.js";
import { notify } from "./notice.js";
import { openPicture } from "./photo.js";
import { readAddress, writeAddress } from "./screen.js";
import { go, header, sheet } from "./shell.js";
import { writeBoard } from "./storage.js";
import { say } from "./words.js";

/** @import { Entry } from "./engine.js" */

/** How many of a file's puzzles are added to the screen at a time. */
const BATCH = 48;

/** The last input that held several puzzles. @type {Entry[]} */
let entries = [];

/** Asks for a text. One that cannot be opened stays there, to be mended. */
export function askForText(text = "", trouble = "") {
  const attributes = { rows: 8, "aria-label": say("app-paste"), spellcheck: false, autocapitalize: "off" };
  const field = make("textarea", attributes, text);
  const help = make("p", { role: "status", class: trouble && "trouble" }, trouble || say("app-paste-help"));
  const open = async () => {
    const fault = await openInput(field.value);
    if (fault) [help.textContent, help.className] = [fault, "trouble"];
  };
  openDialog(say("app-paste"), help, field, button(say("app-open"), open, { class: "main wide" }));
  field.focus();
}

/** @param {string} text */
export async function openText(text) {
  const fault = await openInput(text);
  if (fault) askForText(text, fault);
}

/** @param {File} file */
export async function openFile(file) {
  if (file.type.startsWith("image/") && !file.type.includes("svg")) return void openPicture(file);
  const fault = isFileOfGames(await file.slice(0, 100).text())
    ? await importGames(await file.text())
    : await openInput(new Uint8Array(await file.arrayBuffer()), file.name);
  if (fault) notify(fault);
}

/**
 * @param {string | Uint8Array} input
 * @returns {Promise<string | void>} What is wrong with it, if it cannot be opened.
 */
async function openInput(input, name = "") {
  const link =
    typeof input === "string" && /:\/\/[^\s#]*(#(?:puzzle|start|walk|enter|learn)=\S*)/.exec(input);
  if (link) return go(Object.fromEntries(readAddress(link[1])));
  const read = await call("read", [input], { name });
  if (!read) return undefined;
  if (read.length <= 1) return openEntry(read[0]);
  entries = read;
  return go({ file: name });
}

/** Why an entry has no puzzle. @param {Entry | undefined} entry */
export const faultOf = (entry) =>
  entry ? say("app-unreadable", { text: entry.message ?? "" }) : say("app-no-puzzle");

/** @param {Entry | undefined} entry */
async function openEntry(entry) {
  if (!entry?.puzzle) return faultOf(entry);
  const settings = await settingsOf(entry);
  return settings && go(settings);
}

/**
 * The address of a readable entry. Her digits and marks are moves in the game of its givens, unless
 * the puzzle has one solution only with them. One with none or several goes to be put right.
 * @param {Entry} entry
 * @returns {Promise<Record<string, string> | undefined>}
 */
export async function settingsOf(entry) {
  const [puzzle, name] = [entry.layout?.text ?? entry.puzzle, entry.label ?? entry.id];
  const [titled, isPlayed] = [name ? { title: name } : undefined, hasMoves(entry)];
  const givens = isPlayed ? (await call("read", [puzzle]))?.[0] : entry;
  if (!givens) return undefined;
  if (givens.solution) return { puzzle, ...titled, ...(isPlayed && writeBoard(await boardAsMeant(entry))) };
  return entry.solution
    ? { start: positionText(readDigits(entry.puzzle), startingBoard(entry)), ...titled }
    : { enter: puzzle, check: "yes" };
}

/** Whether an entry has more than givens. @param {Entry} entry */
export const hasMoves = (entry) => Boolean(entry.placed ?? entry.candidates ?? entry.notes);

/**
 * Other apps do not say whether marks are complete. They are notes if only some cells have any, or if
 * the engine finds that they leave out too much.
 * @param {Entry} entry
 */
async function boardAsMeant(entry) {
  const board = startingBoard(entry);
  const { layout, digits, struck } = board;
  const notes = readMarks(entry.notes ?? "", layout);
  const marked = struck.map((set, cell) => set && candidates(board, cell));
  const isNoted = (/** @type {string} */ set, /** @type {number} */ cell) =>
    [...set].every((it) => notes[cell].includes(it));
  if (entry.notes && marked.every(isNoted)) return { ...boardOf(digits, layout), notes };
  const isDoubtful = entry.candidates && !entry.solution;
  const hint = isDoubtful ? await call("hint", [positionText(readDigits(entry.puzzle), board)]) : undefined;
  return hint?.looks_like_notes ? { ...boardOf(digits, layout), notes: marked } : { ...board, notes };
}

/** @param {Entry} entry */
function entryCard(entry) {
  const text = entry.label ?? entry.id ?? entry.layout?.kind ?? say("app-untitled");
  const parts = [
    entry.puzzle && thumbnail(readDigits(entry.puzzle), startingBoard(entry)),
    make("span", {}, say("web-topic", { name: entry.index, text })),
    entry.message && make("small", {}, entry.message),
  ];
  const open = () => openEntry(entry).then((fault) => fault && notify(fault));
  return make("li", {}, button(parts, open));
}

/** @param {string} name @param {URLSearchParams} address */
export function fileScreen(name, address) {
  if (entries.length === 0) return undefined;
  const shelf = make("ul", { class: "shelf" });
  const showUpTo = (/** @type {number} */ count) => {
    shelf.append(...entries.slice(shelf.children.length, count).map(entryCard));
    more.hidden = count >= entries.length;
    writeAddress({ file: name, count: String(count) });
  };
  const more = button(say("web-more"), () => showUpTo(shelf.children.length + BATCH), { class: "wide" });
  showUpTo(Number(address.get("count")) || BATCH);
  return sheet(
    header(name || say("web-puzzles"), say("app-puzzle-count", { count: entries.length }), {}),
    shelf,
    more,
  );
}
