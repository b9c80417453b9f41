// The screen on which a game is played: what it shows, and what taps and keys do.
//
// A key always acts on her own board, and in the way that the pressed mode button names. A hint never
// changes that: it only lends the picture what its steps need, until she writes again.

import { AdviceView } from "./advice.js";
import { allowed, clashes, edited } from "./board.js";
import { BoardView } from "./board-view.js";
import { button, fill, make, openMenu, setAttributes, setEnabled, tool } from "./dom.js";
import { commandsOf, openCommands } from "./game-menu.js";
import { destinationOf, digitOfKey, keypad, keypadFrame } from "./keypad.js";
import { mistakesOn, questionAbout, questionsOn } from "./questions.js";
import { effectOf } from "./reason.js";
import { cageInWords } from "./rules.js";
import { cellName, cellNames, digitName, say } from "./words.js";

/** @import { Advice, Question } from "./advice.js" */
/** @import { Board } from "./board.js" */
/** @import { Choice } from "./dom.js" */
/** @import { Game } from "./game.js" */
/** @import { Lessons } from "./records.js" */

/**
 * Where help comes from. It is asked only about boards without a mistake, and gives nothing if she
 * calls it off.
 * @typedef {object} Coach
 * @property {string[]} solution
 * @property {Lessons} lessons
 * @property {(board: Board) => Promise<Advice | undefined>} hint
 * @property {(board: Board, claim: string) => Promise<Advice | undefined>} [why]
 */
/**
 * @typedef {object} PlayerContext
 * @property {HTMLElement} header
 * @property {Coach} coach
 * @property {() => void} onChange
 * @property {() => Choice[]} [choices] More for the menu.
 * @property {{task: string, judge: (board: Board) => Promise<string | undefined>}} [exercise] What she is
 *   to do, and the verdict on her moves so far.
 */

const MODES = /** @type {const} */ (["digit", "pencil", "paint"]);

export class Player {
  /** @type {(typeof MODES)[number]} */
  #mode = "digit";
  /** The cells that a check has found fault with, until the next move. @type {number[]} */
  #mistakes = [];
  /** @type {AdviceView | undefined} */
  #advice;
  /** Whether she is reading the advice, rather than writing with it in mind. */
  #isReading = false;
  #status = make("p", { class: "status", role: "status" });
  #cage = make("p", { class: "combinations" });
  #spoken = make("p", { class: "unseen", role: "status" });
  #slot = make("div", { class: "slot" });
  #keys = keypadFrame("others");
  #keysLook = "";
  #modes = MODES.map((mode) => button("", () => this.#setMode(mode)));
  #full = button(say("web-candidates"), () => commandsOf(this).toggleCandidates());
  #undo = tool("undo", say("web-undo"), () => this.act(() => this.game.undo()));
  #redo = tool("redo", say("web-redo"), () => this.act(() => this.game.redo()));
  #hint = tool("hint", say("web-hint"), () => this.hint());
  #view;
  #selected;
  #side;

  /** @param {Game} game @param {PlayerContext} context */
  constructor(game, context) {
    const { layout, digits } = game.board;
    this.game = game;
    this.context = context;
    this.#view = new BoardView(layout, (cell) => this.#select(cell));
    this.#selected = layout.cells.find((cell) => !digits[cell]) ?? 0;
    for (const each of [this.#undo, this.#redo]) each.dataset.repeats = "";
    this.#hint.classList.add("main");
    const ask = context.coach.why
      ? tool("why", say("web-why"), () => this.#askWhy())
      : tool("check", say("web-check"), () => this.check());
    const pad = make(
      "div",
      { class: "pad" },
      this.#status,
      layout.variant?.rules?.some(({ rule }) => rule === "cage") && this.#cage,
      make(
        "div",
        { class: "modes" },
        make("div", { role: "group", "aria-label": say("web-modes") }, ...this.#modes),
        this.#full,
      ),
      this.#keys,
      make(
        "div",
        { class: "bar" },
        this.#undo,
        this.#redo,
        tool("more", say("web-more"), () => openCommands(this)),
        ask,
        this.#hint,
      ),
    );
    this.#side = make(
      "div",
      { class: "side play" },
      pad,
      this.#slot,
      make("p", { class: "help" }, say("web-play-keys")),
      this.#spoken,
    );
    this.element = make(
      "div",
      { class: "desk" },
      context.header,
      make("main", {}, this.#view.element, this.#side),
    );
    addEventListener("storage", this.#followOtherTab);
    this.#report(game.isUnreadable ? say("web-unreadable") : "");
  }

  close() {
    removeEventListener("storage", this.#followOtherTab);
  }

  #followOtherTab = () => {
    if (this.game.refresh()) this.act(() => {});
  };

  /** Makes a change to the game, and shows the result. @param {() => unknown} change */
  act(change, message = "") {
    change();
    this.#isReading = false;
    this.#changeAdvice(() => (this.#advice?.follow(this.game.board) ? this.#advice : undefined));
    this.#report(message);
    this.context.onChange();
  }

  /** @param {string} message @param {{mistakes?: number[], offer?: Choice}} more */
  tell(message, { mistakes = [], offer } = {}) {
    this.#mistakes = mistakes;
    fill(this.#status, message, offer && button(offer.label, offer.action));
    this.#draw();
  }

  /** Whether a board of this game is free of mistakes. If not, all of hers are pointed out. */
  isSound(board = this.game.board) {
    const { solution } = this.context.coach;
    if (mistakesOn(board, solution).cells.length === 0) return true;
    const { cells, text } = mistakesOn(this.game.board, solution);
    this.#changeAdvice(() => undefined);
    this.tell(text, { mistakes: cells });
    return false;
  }

  check() {
    if (this.isSound()) this.tell(this.#isComplete() ? this.#verdict() : say("web-no-mistakes"));
  }

  /** Gives a hint; or shows the one that is open again, or more of it. */
  async hint() {
    const { board } = this.game;
    if (this.#advice && this.#advice.element.offsetParent === null) this.#read();
    else if (this.#advice && !this.#advice.isRevealed) this.#advice.proceed();
    else if (this.#isComplete()) this.tell(this.#verdict());
    else await this.#consult({ board }, this.context.coach.hint);
  }

  /** @param {KeyboardEvent} event */
  actionFor(event) {
    const key = event.key.toLowerCase();
    const [undo, redo] = [() => this.#undo.click(), () => this.#redo.click()];
    if (event.altKey) return undefined;
    if (event.ctrlKey || event.metaKey) return { z: event.shiftKey ? redo : undo, y: redo }[key];
    const typed = digitOfKey(event);
    // Like a double tap, a key that is held is one action.
    if (typed?.digit === "0" || ["backspace", "delete"].includes(key))
      return () => event.repeat || this.#erase();
    if (typed) return () => event.repeat || this.#enter(typed.digit, typed.isMark ? "pencil" : this.#mode);
    const [inAdvice, destination] = [
      this.#advice?.actionFor(event),
      destinationOf(event.key, this.#selected, this.game.board.layout),
    ];
    if (inAdvice || destination !== undefined) return inAdvice ?? (() => this.#select(destination ?? 0));
    const commands = commandsOf(this);
    return {
      escape: () => this.#closeAdvice(),
      p: () => this.#setMode(this.#mode === "pencil" ? "digit" : "pencil"),
      t: () => this.#setMode(this.#mode === "paint" ? "digit" : "paint"),
      u: undo,
      y: redo,
      f: commands.toggleCandidates,
      c: () => this.check(),
      h: () => this.hint(),
      a: () => this.#advice?.isRevealed && this.#advice.proceed(),
      w: () => this.#askWhy(),
      s: commands.setCheckpoint,
      r: commands.restoreLast,
    }[key];
  }

  #isComplete() {
    return this.game.board.digits.every((digit, cell) => digit === this.context.coach.solution[cell]);
  }

  /** What is worth saying about the board whatever the last move was. */
  #verdict() {
    const { board } = this.game;
    const cells = cellNames(clashes(board));
    if (this.#isComplete()) return say(board.isGivenAway ? "web-solution-shown" : "web-solved");
    if (cells) return say(board.layout.variant ? "web-clashing" : "web-repeated", { cells });
    return this.context.exercise?.task ?? "";
  }

  /** Says `message` and how things stand. In an exercise, the verdict on her moves follows. @param {string} message */
  async #report(message) {
    const { board, isKept } = this.game;
    this.tell([message, this.#verdict(), !isKept && say("web-not-kept")].filter(Boolean).join(" "));
    const verdict = await this.context.exercise?.judge(board);
    if (verdict && this.game.board === board) this.tell(verdict, { mistakes: this.#mistakes });
  }

  /** @param {Question} question @param {(board: Board) => Promise<Advice | undefined>} ask */
  async #consult(question, ask) {
    const asked = edited(question.board, (copy) => question.setAside?.(copy));
    if (!this.isSound(asked)) return;
    this.#slot.ariaBusy = "true";
    const advice = await ask(asked);
    this.#slot.ariaBusy = null;
    if (!advice || this.game.board !== question.board) return;
    const view = new AdviceView(advice, question, {
      view: this.#view,
      lessons: this.context.coach.lessons,
      onFocus: () => this.#read(),
      onSpeak: (text) => fill(this.#spoken, text),
      onApply: (edit, steps, isAll) => {
        if (isAll) this.#changeAdvice(() => undefined);
        const text = steps.map(effectOf).join("; ");
        this.act(() => this.game.move(edit), text && say("web-applied", { text }));
        this.#read();
      },
      onClose: () => this.#closeAdvice(),
    });
    this.#isReading = true;
    this.#changeAdvice(() => view);
    this.#report("");
  }

  /** Asks about the selected cell: about its digit, or else about what she chooses. */
  #askWhy() {
    const [cell, { board }, { why, solution }] = [this.#selected, this.game, this.context.coach];
    if (!why) return;
    const ask = (/** @type {string} */ digit) => {
      const question = questionAbout(this.game, solution, cell, digit);
      return this.#consult(question, async (asked) => {
        const answer = await why(asked, question.claim);
        return answer && { ...answer, notes: [...(answer.notes ?? []), ...question.notes] };
      });
    };
    if (board.digits[cell]) return ask(board.digits[cell]);
    const { title, choices } = questionsOn(board, cell);
    openMenu(
      title,
      choices.map(({ label, digit }) => ({ label, action: () => ask(digit) })),
    );
  }

  /** Puts other advice on show, or none, and keeps the keyboard's focus near. @param {() => AdviceView | undefined} next */
  #changeAdvice(next) {
    const hadFocus = this.#side.contains(document.activeElement);
    const advice = next();
    if (advice === this.#advice) return;
    this.#advice = advice;
    fill(this.#slot, advice?.element);
    this.#drawSide();
    if (hadFocus) (advice?.element.querySelector("button") ?? this.#hint).focus({ preventScroll: true });
  }

  #closeAdvice() {
    this.#changeAdvice(() => undefined);
    this.#report("");
  }

  #read() {
    this.#isReading = true;
    this.#draw();
  }

  /**
   * On a phone the keypad takes the place of the advice, whose marks stay on the board.
   * @param {number} cell
   */
  #select(cell) {
    this.#selected = cell;
    if (this.#advice && this.#keys.offsetParent === null) {
      this.#isReading = false;
      this.tell(
        say(
          this.#advice.isStriking && !this.game.board.isFull ? "web-hint-waits-to-strike" : "web-hint-waits",
        ),
      );
    }
    this.#draw();
    this.#view.focus(cell);
  }

  /** @param {(typeof MODES)[number]} mode */
  #setMode(mode) {
    this.#mode = mode;
    this.#draw();
  }

  /** What a mode does just now. The pencil makes notes, but among all candidates it strikes. @param {(typeof MODES)[number]} mode */
  #deedOf(mode) {
    return mode === "pencil" && this.game.board.isFull ? "strike" : mode;
  }

  /** @param {string} digit @param {(typeof MODES)[number]} mode */
  #enter(digit, mode) {
    const [cell, { game }, deed] = [this.#selected, this, this.#deedOf(mode)];
    const { layout, digits, struck } = game.board;
    if (!layout.digits.includes(digit)) return;
    if (deed === "paint") return this.act(() => game.paint(cell, digit));
    if (deed === "digit") return this.act(() => game.write(cell, digit));
    const names = { cell: cellName(cell), digit: digitName(digit) };
    if (digits[cell]) return this.act(() => {});
    if (!allowed(game.board, cell).includes(digit) || game.start.struck[cell].includes(digit))
      return this.act(() => {}, say("web-ruled-out", names));
    if (deed === "strike") return this.act(() => game.strike(cell, digit));
    this.act(() => game.note(cell, digit), struck[cell].includes(digit) ? say("web-restored", names) : "");
  }

  #erase() {
    const [cell, { game }] = [this.#selected, this];
    this.act(() => (this.#mode === "paint" ? game.paint(cell, "") : game.erase(cell)));
  }

  #drawSide() {
    this.#side.classList.toggle("advising", Boolean(this.#advice));
    this.#side.classList.toggle("writing", !this.#isReading);
  }

  #draw() {
    const { givens, board, history, future } = this.game;
    this.#view.draw({
      givens,
      board,
      selected: this.#selected,
      faults: [...new Set([...clashes(board), ...this.#mistakes])],
      isSolved: this.#isComplete() && !board.isGivenAway,
      ...(this.#isReading ? this.#advice?.scene : this.#advice?.reminder),
    });
    this.#cage.textContent = cageInWords(board, this.#selected);
    this.#drawSide();
    MODES.forEach((mode, at) => {
      this.#modes[at].textContent = say(`web-mode-${this.#deedOf(mode)}`);
      setAttributes(this.#modes[at], { "aria-pressed": mode === this.#mode });
    });
    setAttributes(this.#full, { "aria-pressed": board.isFull });
    setEnabled(this.#undo, history.length > 0);
    setEnabled(this.#redo, future.length > 0);
    this.#drawKeys();
  }

  /** New keys would lose the focus, so they are made only when their faces change. */
  #drawKeys() {
    const [{ layout, digits }, isTints] = [this.game.board, this.#mode === "paint"];
    const look = `${isTints} ${digitName("1")}`;
    const enter = (/** @type {string} */ digit) => this.#enter(digit, this.#mode);
    if (look !== this.#keysLook)
      fill(this.#keys, ...keypad(layout.digits, enter, () => this.#erase(), isTints));
    this.#keysLook = look;
    this.#keys.dataset.mode = this.#deedOf(this.#mode);
    layout.digits.forEach((digit, at) => {
      const count = digits.filter((each) => each === digit).length;
      this.#keys.children[at].classList.toggle("spent", count >= layout.size && !isTints);
    });
  }
}
