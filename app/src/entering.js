// The screen on which digits are typed into a grid, and cages and regions dragged out on it.

import { boardOf, clashes, readDigits } from "./board.js";
import { BoardView } from "./board-view.js";
import { button, fill, make, openMenu, setAttributes } from "./dom.js";
import { cellsWithoutSum, emptyDraft, groundOf, groupAt, joined, marksOfDraft, recordOf } from "./draft.js";
import { call, entryOf } from "./engine.js";
import { Game } from "./game.js";
import { destinationOf, digitOfKey, keypad, keypadFrame } from "./keypad.js";
import { CLASSIC, layoutOf } from "./layout.js";
import { notify } from "./notice.js";
import { settingsOf } from "./open.js";
import { cellOf } from "./records.js";
import { header, redirect } from "./shell.js";
import { GRID_RULES, chooseKind } from "./variants.js";
import { cellNames, say } from "./words.js";

/** @import { Draft } from "./draft.js" */
/** @import { Entry } from "./engine.js" */
/** @import { Layout } from "./layout.js" */

/**
 * @typedef {object} EnteringContext
 * @property {number} selected
 * @property {(draft: Draft, selected: number) => void} [keep] Called after every change.
 * @property {() => void} [onSaved] Called once the puzzle is among her games.
 * @property {{grid: HTMLCanvasElement, doubts: number[], marks: Partial<Entry>}} [picture] What it was read from.
 */

/** No classic puzzle with fewer givens has just one solution. */
const FEWEST_GIVENS = 17;
const TOOLS = /** @type {const} */ (["digits", "cages", "regions"]);
/** The rules of a record that a choice of the dialog stands for. @param {string} id */
const rulesNamed = (id) => (id === "diagonals" ? ["rising-diagonal", "falling-diagonal"] : [id]);

/** The layout beneath a draft's cages and regions, unless its rules do not go together. @param {Draft} draft */
async function layoutUnder(draft) {
  const ground = groundOf(draft);
  if (!ground.rules) return CLASSIC;
  const entry = await entryOf(JSON.stringify(ground));
  if (entry?.message) notify(entry.message);
  return entry?.puzzle ? layoutOf(entry) : undefined;
}

/** Why an entry is no proper puzzle, and the cells to look at. @param {Entry} entry @param {string} text */
async function faultsOf({ puzzle, status, message = "", rules, faults = [] }, text) {
  if (!puzzle) return { message, cells: [] };
  if (!rules && puzzle.replaceAll(".", "").length < FEWEST_GIVENS)
    return { message: say("app-too-few"), cells: [] };
  if (status === "multiple") return { message: say("app-several-solutions"), cells: faults.map(cellOf) };
  const suspects = (await call("hint", [text]))?.suspects ?? [];
  const cells = (suspects.length > 0 ? suspects : faults).map(cellOf);
  return {
    message: cells.length > 0 ? say("app-typo-in", { cells: cellNames(cells) }) : say("app-typo"),
    cells,
  };
}

export class Entering {
  /** @type {(typeof TOOLS)[number]} */
  #tool = "digits";
  /** What the last check found, until the next change. @type {{message: string, cells: number[]} | undefined} */
  #faults;
  /** The cell from which a finger is dragging out a group. @type {number | undefined} */
  #anchor;
  #status = make("p", { class: "status", role: "status" });
  #keys = keypadFrame("");
  #tools = TOOLS.map((tool) => button(say(`app-tool-${tool}`), () => this.#take(tool)));
  #blank = button("", () => this.#type("0"), { "data-repeats": "" });
  #spot = make("span", { class: "spot" });
  #view = new BoardView(CLASSIC);
  #layout = CLASSIC;
  #draft;
  #selected;
  #doubts;
  #context;

  /** @param {Draft} draft @param {EnteringContext} context */
  static async open(draft, context) {
    const layout = await layoutUnder(draft);
    return layout && new Entering(draft, layout, context);
  }

  /** @param {Draft} draft @param {Layout} layout @param {EnteringContext} context */
  constructor(draft, layout, context) {
    const { picture, selected } = context;
    this.#draft = draft;
    this.#context = context;
    this.#selected = layout.cells.includes(selected) ? selected : 0;
    this.#doubts = picture?.doubts ?? [];
    const tools = make(
      "div",
      { class: "modes" },
      make("div", { role: "group", "aria-label": say("app-tools") }, ...this.#tools),
      button(say("web-rules"), () => this.#chooseRules()),
    );
    const bar = make(
      "div",
      { class: "bar" },
      !picture && button(say("app-clear"), () => this.#confirmClearing()),
      this.#blank,
      button(say(picture ? "app-confirm" : "app-play"), () => this.#play(), { class: "main" }),
    );
    const source =
      picture && make("div", { class: "source" }, make("div", {}, picture.grid, this.#spot), this.#status);
    const pad = make(
      "div",
      { class: "pad" },
      ...(source ? [source] : [this.#status, tools]),
      this.#keys,
      bar,
    );
    this.element = make(
      "div",
      { class: picture ? "desk comparing" : "desk" },
      header(say(picture ? "app-compare" : "app-type-in"), "", {}),
      make("main", {}, this.#view.element, make("div", { class: "side play" }, pad)),
    );
    this.#followDrags();
    this.#layOut(layout);
  }

  /** Points out what is wrong with the puzzle; or, if nothing is, gives its record. */
  async check() {
    const [draft, record] = [this.#draft, recordOf(this.#draft)];
    const read = async (/** @type {object} */ it) => (await call("read", [JSON.stringify(it)]))?.[0];
    const [entry, text] = [await read(record), JSON.stringify(record)];
    // Her own digits in a picture may be wrong. That is for a hint to say.
    const puzzle =
      entry && !entry.solution && entry.placed ? await read({ ...record, placed: undefined }) : entry;
    const faults = entry && !puzzle?.solution ? await faultsOf(entry, text) : undefined;
    if (draft !== this.#draft) return undefined;
    const unsummed = faults && entry?.status === "multiple" ? cellsWithoutSum(draft) : [];
    this.#faults = unsummed.length > 0 ? { message: say("app-no-sum"), cells: unsummed } : faults;
    this.#draw();
    return puzzle?.solution ? entry : undefined;
  }

  /** @param {KeyboardEvent} event */
  actionFor(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return undefined;
    const [digit, destination] = [
      digitOfKey(event)?.digit,
      destinationOf(event.key, this.#selected, this.#layout),
    ];
    if (digit) return () => this.#type(digit);
    if (destination !== undefined)
      return () => (event.shiftKey ? this.#join(this.#selected, destination) : this.#select(destination));
    if (event.target instanceof HTMLButtonElement && [" ", "Enter"].includes(event.key)) return undefined;
    return {
      ".": () => this.#type("0"),
      " ": () => this.#type("0"),
      Backspace: () => this.#erase(this.#isFilled(this.#selected) ? 0 : -1),
      Delete: () => this.#erase(0),
      Enter: () => this.#play(),
    }[event.key];
  }

  async #play() {
    const entry = await this.check();
    const settings = entry && (await settingsOf({ ...entry, ...this.#context.picture?.marks }));
    if (!entry || !settings) return;
    if (settings.puzzle) {
      // It took work to enter, so it is among her games before she has made a move.
      const givens = readDigits(entry.puzzle);
      const game = new Game(givens, boardOf(givens, layoutOf(entry)));
      game.keep();
      if (game.isKept) this.#context.onSaved?.();
    }
    redirect(settings);
  }

  /** @param {Layout} layout */
  #layOut(layout) {
    const [view, hadFocus] = [
      new BoardView(layout, (cell) => this.#select(cell)),
      this.#view.element.matches(":focus-within"),
    ];
    this.#view.element.replaceWith(view.element);
    [this.#view, this.#layout] = [view, layout];
    this.#take(this.#tool);
    if (hadFocus) view.focus(this.#selected);
  }

  /** @param {(typeof TOOLS)[number]} tool */
  #take(tool) {
    this.#tool = tool;
    const [digits, erase] = [
      tool === "cages" ? CLASSIC.digits : this.#layout.digits,
      () => this.#erase(this.#isFilled(this.#selected) ? 0 : -1),
    ];
    fill(this.#keys, ...keypad(digits, (digit) => this.#type(digit), erase));
    this.#blank.textContent = tool === "cages" ? "0" : say("app-blank");
    this.#tools.forEach((each, at) => setAttributes(each, { "aria-pressed": TOOLS[at] === tool }));
    this.element.classList.toggle("dragging", tool !== "digits");
    this.#draw();
  }

  /** @param {Partial<Draft>} parts */
  async #change(parts, selected = this.#selected) {
    const [before, draft] = [this.#draft, { ...this.#draft, ...parts }];
    [this.#draft, this.#faults] = [draft, undefined];
    this.#select(selected);
    const ground = () => JSON.stringify(groundOf(this.#draft));
    if (JSON.stringify(groundOf(before)) === ground()) return;
    const [asked, layout] = [ground(), await layoutUnder(draft)];
    if (layout && asked === ground()) this.#layOut(layout);
  }

  /** @param {number} cell */
  #select(cell) {
    this.#selected = cell;
    this.#context.keep?.(this.#draft, cell);
    this.#draw();
    this.#view.focus(cell);
  }

  /** The cell so many after the selected one, or else the first or the last. @param {number} offset */
  #cellAt(offset) {
    const { cells } = this.#layout;
    return cells[cells.indexOf(this.#selected) + offset] ?? this.#selected;
  }

  /** @param {number} cell */
  #isFilled(cell) {
    return Boolean(this.#draft.givens[cell] || this.#draft.placed[cell]);
  }

  /** Puts a digit, or none, in a cell. In a picture, her own digit stays hers. @param {number} cell @param {string} digit @param {number} next */
  #put(cell, digit, next) {
    const layer = this.#draft.placed[cell] ? "placed" : "givens";
    this.#doubts = this.#doubts.filter((each) => each !== cell);
    this.#change({ [layer]: this.#draft[layer].with(cell, digit) }, next);
  }

  /** @param {string} figure 0 leaves a cell blank. */
  #type(figure) {
    const { cages, size } = this.#draft;
    const cage = groupAt(cages, this.#selected);
    if (this.#tool === "digits" && Number(figure) <= size) {
      const next = this.#context.picture ? this.#doubts.find((it) => it > this.#selected) : this.#cellAt(1);
      this.#put(this.#selected, figure.replace("0", ""), next ?? this.#selected);
    } else if (this.#tool === "cages" && cage) {
      const sum = (cage.sum.length === 1 ? cage.sum + figure : figure).replace(/^0/, "");
      this.#change({ cages: cages.map((each) => (each === cage ? { ...cage, sum } : each)) });
    }
  }

  /** Takes out a digit, so far from the selected cell; or that cell's sum, or else its group. @param {number} offset */
  #erase(offset) {
    if (this.#tool === "digits") return this.#put(this.#cellAt(offset), "", this.#cellAt(offset));
    const groups = this.#draft[this.#tool];
    const own = groupAt(groups, this.#selected);
    return this.#change({
      [this.#tool]: groups.flatMap((it) => (it !== own ? it : it.sum ? { ...it, sum: "" } : [])),
    });
  }

  /** @param {number} anchor @param {number} cell */
  #join(anchor, cell) {
    if (this.#tool === "digits") this.#select(cell);
    else this.#change({ [this.#tool]: joined(this.#draft[this.#tool], anchor, cell) }, cell);
  }

  #followDrags() {
    /** Only the middle of a cell counts, since a finger cuts corners. @param {PointerEvent} event @param {number} reach */
    const cellUnder = ({ clientX, clientY }, reach) => {
      const element = document.elementFromPoint(clientX, clientY);
      if (!(element instanceof HTMLElement) || !element.dataset.cell) return undefined;
      const { x, y, width } = element.getBoundingClientRect();
      const away = Math.max(Math.abs(clientX - x - width / 2), Math.abs(clientY - y - width / 2));
      return away <= reach * width ? Number(element.dataset.cell) : undefined;
    };
    this.element.addEventListener("pointerdown", (event) => {
      this.#anchor = this.#tool === "digits" ? undefined : cellUnder(event, 1);
      if (this.#anchor !== undefined) this.#join(this.#anchor, this.#anchor);
    });
    // Chromium would take a quick drag for a fling, and spend the next tap on stopping it.
    this.element.addEventListener(
      "touchstart",
      (event) => this.#anchor === undefined || event.preventDefault(),
    );
    this.element.addEventListener("pointermove", (event) => {
      const cell = event.buttons === 1 ? cellUnder(event, 0.4) : undefined;
      if (this.#anchor !== undefined && cell !== undefined && cell !== this.#selected)
        this.#join(this.#anchor, cell);
    });
  }

  #chooseRules() {
    const { size, rules } = this.#draft;
    const chosen = GRID_RULES.filter((id) =>
      rulesNamed(id).every((name) => rules.some(({ rule }) => rule === name)),
    );
    const use = async (/** @type {import("./variants.js").Kind} */ kind) => {
      const start = kind.size === size ? this.#draft : emptyDraft(kind.size);
      const touched = [...chosen, ...kind.rules].flatMap(rulesNamed);
      const others = start.rules.filter(({ rule }) => !touched.includes(rule));
      const draft = {
        ...start,
        rules: [...kind.rules.flatMap(rulesNamed).map((rule) => ({ rule })), ...others],
      };
      if (await layoutUnder(draft)) this.#change(draft, 0);
    };
    chooseKind(say("web-rules"), { size, rules: chosen }, GRID_RULES, (done) => [
      make("p", {}, say("app-size-clears")),
      button(say("app-done"), done(use), { class: "main wide" }),
    ]);
  }

  #confirmClearing() {
    openMenu(say("app-clear"), [
      { label: say("app-cancel"), action: () => {} },
      { label: say("app-clear"), action: () => this.#change(emptyDraft(), 0) },
    ]);
  }

  /** What to do next, when nothing is wrong. */
  #guidance() {
    const { size, cages } = this.#draft;
    if (this.#context.picture) return say(this.#doubts.length > 0 ? "app-check-doubts" : "app-check-picture");
    const sums = {
      number: cages.reduce((all, { sum }) => all + Number(sum), 0),
      count: (size * size * (size + 1)) / 2,
    };
    return say(`app-enter-${this.#tool}`, sums);
  }

  #draw() {
    const { givens, placed, cages } = this.#draft;
    const board = boardOf(
      givens.map((digit, cell) => digit || placed[cell]),
      this.#layout,
    );
    const [repeated, selected] = [clashes(board), this.#selected];
    const tinted = this.#tool === "digits" ? [] : this.#draft[this.#tool];
    this.#view.draw({
      givens,
      board,
      selected,
      faults: repeated.length > 0 ? repeated : this.#faults?.cells,
      doubts: this.#doubts,
      groups: marksOfDraft(this.#draft, tinted),
      sums: cages.map(({ cells, sum }) => ({ cell: cells[0], text: sum })),
    });
    this.#spot.style.translate = `${100 * (selected % 9)}% ${100 * Math.floor(selected / 9)}%`;
    this.#status.textContent =
      repeated.length > 0
        ? say(this.#layout.variant ? "web-clashing" : "web-repeated", { cells: cellNames(repeated) })
        : this.#faults?.message || this.#guidance();
  }
}
