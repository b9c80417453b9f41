// The empty grid into which a puzzle is typed, and in which a faulty one is put right.

import { blankCells, boardOf, clashes, readDigits, writeDigits } from "./board.js";
import { BoardView } from "./board-view.js";
import { button, fill, make, openMenu } from "./dom.js";
import { call } from "./engine.js";
import { Game } from "./game.js";
import { destinationOf, digitOfKey, keypad, keypadFrame } from "./keypad.js";
import { CLASSIC } from "./layout.js";
import { cellOf } from "./records.js";
import { writeAddress } from "./screen.js";
import { header, redirect } from "./shell.js";
import { readStored, writeStored } from "./storage.js";
import { cellNames, say } from "./words.js";

/** @import { Screen } from "./dom.js" */

/** Where the puzzle that she is typing is kept, as the settings of its address. */
const DRAFT_KEY = "whydoku-draft";
/** No puzzle with fewer givens has just one solution. */
const FEWEST_GIVENS = 17;

/** What is wrong with a puzzle, if anything, and the cells at fault. @param {string[]} digits */
async function faultsOf(digits) {
  if (digits.filter(Boolean).length < FEWEST_GIVENS) return { message: say("app-too-few"), cells: [] };
  const [entry] = (await call("read", [writeDigits(digits)])) ?? [];
  if (entry?.solution) return undefined;
  if (!entry) return { message: "", cells: [] };
  if (entry.status === "multiple")
    return { message: say("app-several-solutions"), cells: (entry.faults ?? []).map(cellOf) };
  const suspects = (await call("hint", [entry.puzzle]))?.suspects ?? [];
  const cells = (suspects.length > 0 ? suspects : (entry.faults ?? [])).map(cellOf);
  return {
    message: cells.length > 0 ? say("app-typo-in", { cells: cellNames(cells) }) : say("app-typo"),
    cells,
  };
}

/** @param {string} line @param {URLSearchParams} address @returns {Promise<Screen>} */
export async function enterScreen(line, address) {
  // A puzzle from elsewhere that is being put right lives in the address, and leaves her draft alone.
  const isDraft = line === "";
  const kept = isDraft ? new URLSearchParams(readStored(DRAFT_KEY) ?? "") : address;
  let digits = /^[1-9.]{81}$/.test(kept.get("enter") ?? "")
    ? readDigits(kept.get("enter") ?? "")
    : blankCells();
  let selected = CLASSIC.cells.find((cell) => cell === Number(kept.get("at"))) ?? 0;
  /** @type {Awaited<ReturnType<typeof faultsOf>>} */
  let faults;
  const status = make("p", { class: "status", role: "status" });
  const view = new BoardView(CLASSIC, select);

  function draw() {
    const repeated = clashes(boardOf(digits));
    view.draw({
      givens: digits,
      board: boardOf(digits),
      selected,
      faults: repeated.length > 0 ? repeated : faults?.cells,
    });
    status.textContent =
      repeated.length > 0
        ? say("web-repeated", { cells: cellNames(repeated) })
        : faults?.message || say("app-enter-help");
  }

  /** @param {number} cell */
  function select(cell) {
    selected = Math.min(Math.max(cell, 0), 80);
    const settings = { enter: writeDigits(digits), at: String(selected) };
    if (isDraft) writeStored(DRAFT_KEY, String(new URLSearchParams(settings)));
    else writeAddress(settings);
    draw();
    view.focus(selected);
  }

  /** @param {string[]} changed @param {number} next */
  function change(changed, next) {
    [digits, faults] = [changed, undefined];
    select(next);
  }

  /** @param {string} digit */
  const type = (digit, cell = selected, next = selected + 1) => change(digits.with(cell, digit), next);

  function erase() {
    const cell = digits[selected] ? selected : Math.max(selected - 1, 0);
    type("", cell, cell);
  }

  async function check() {
    const asked = digits;
    const found = await faultsOf(asked);
    if (digits !== asked) return false;
    faults = found;
    draw();
    return !found;
  }

  async function play() {
    if (!(await check())) return;
    // It took work to type, so it is among her games before she has made a move.
    const game = new Game(digits, boardOf(digits));
    game.keep();
    if (isDraft && game.isKept) writeStored(DRAFT_KEY, "");
    redirect({ puzzle: writeDigits(digits) });
  }

  const clear = () =>
    openMenu(say("app-clear"), [
      { label: say("app-cancel"), action: () => {} },
      { label: say("app-clear"), action: () => change(blankCells(), 0) },
    ]);
  const keys = keypadFrame("");
  fill(keys, ...keypad(CLASSIC.digits, type, erase));
  const blank = button(say("app-blank"), () => type(""), { "data-repeats": "" });
  const bar = make(
    "div",
    { class: "bar" },
    button(say("app-clear"), clear),
    blank,
    button(say("app-play"), play, { class: "main" }),
  );
  const side = make("div", { class: "side play" }, make("div", { class: "pad" }, status, keys, bar));
  draw();
  if (address.has("check")) await check();
  return {
    element: make(
      "div",
      { class: "desk" },
      header(say("app-type-in"), "", {}),
      make("main", {}, view.element, side),
    ),
    actionFor(event) {
      if (event.ctrlKey || event.metaKey || event.altKey) return undefined;
      const [digit, destination] = [digitOfKey(event)?.digit, destinationOf(event.key, selected, CLASSIC)];
      if (digit) return () => type(digit.replace("0", ""));
      if (destination !== undefined) return () => select(destination);
      if (event.target instanceof HTMLButtonElement && [" ", "Enter"].includes(event.key)) return undefined;
      return {
        ".": () => type(""),
        Backspace: erase,
        Delete: () => type("", selected, selected),
        " ": () => type(""),
        Enter: play,
      }[event.key];
    },
  };
}
