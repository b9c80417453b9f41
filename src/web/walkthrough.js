// Shows a path one step at a time. The place after the last step shows the final board.

import { edited, readDigits, startingBoard, takeSteps } from "./board.js";
import { BoardView } from "./board-view.js";
import { button, fill, make, setAttributes, setEnabled, tool } from "./dom.js";
import { colorKey, samplesOf } from "./key.js";
import { ReasonView, effectOf, listOfLines, paragraphsOf } from "./reason.js";
import { isSingle } from "./records.js";
import { say } from "./words.js";

/** @import { Lessons, Start, Step } from "./records.js" */

/**
 * Steps, where they start, and what to say after the last.
 * @typedef {Start & {title: string, steps: Step[], ending: string}} Path
 */

export class Walkthrough {
  #place = 0;
  #card = make("section", { class: "card" });
  #spoken = make("p", { class: "unseen", role: "status" });
  #paper = make("div", { class: "on-paper" });
  /** @type {ReasonView | undefined} */
  #reason;
  #tools = {
    previous: tool("back", say("web-previous"), () => this.show(this.#place - 1)),
    list: tool("more", say("web-steps"), () => this.#showList(!this.#side.classList.contains("listing"))),
    hardest: tool("peak", say("web-hardest"), () => this.#showHardest()),
    skip: tool("skip", say("web-skip-singles"), () => this.show(this.#pastSingles(1))),
    next: tool("next", say("web-next"), () => this.show(this.#place + 1)),
  };
  #path;
  #start;
  #view;
  #lessons;
  #onMove;
  #entries;
  /** @type {HTMLElement} */
  #side;

  /**
   * @param {Path} path
   * @param {{header: HTMLElement, lessons: Lessons, onMove: (place: number) => void}} context
   */
  constructor(path, { header, lessons, onMove }) {
    this.#path = path;
    this.#start = startingBoard(path);
    this.#view = new BoardView(this.#start.layout);
    this.#lessons = lessons;
    this.#onMove = onMove;
    this.#entries = [...path.steps, undefined].map((step, index) => this.#entry(step, index));
    const { previous, next, skip, list } = this.#tools;
    for (const each of [previous, next, skip]) each.dataset.repeats = "";
    list.classList.add("narrow-only");
    this.#side = make(
      "div",
      { class: "side walk" },
      this.#card,
      make("nav", { class: "steps", "aria-label": say("web-steps") }, ...this.#entries),
      make("div", { class: "bar" }, ...Object.values(this.#tools)),
      make("p", { class: "help" }, say("web-walkthrough-keys")),
      this.#spoken,
    );
    this.element = make(
      "div",
      {},
      make("div", { class: "desk" }, header, make("main", {}, this.#view.element, this.#side)),
      this.#paper,
    );
    addEventListener("beforeprint", this.#print);
  }

  open() {
    this.#showList(false);
  }

  close() {
    removeEventListener("beforeprint", this.#print);
  }

  /** @param {number} wanted */
  show(wanted) {
    const { steps, title, ending } = this.#path;
    const [place, count] = [Math.min(Math.max(wanted, 0), steps.length), steps.length];
    const [step, view] = [steps[place], this.#view];
    const onFocus = () => view.draw({ ...this.#sceneAt(place), marks: this.#reason?.marks });
    this.#place = place;
    this.#reason =
      step &&
      new ReasonView(step, {
        view,
        layout: this.#start.layout,
        lessons: this.#lessons,
        onFocus,
        place: say("web-step-of", { number: place + 1, count }),
      });
    fill(this.#card, this.#reason?.element ?? make("p", { class: "body" }, ending));
    fill(this.#spoken, this.#reason?.summary ?? ending);
    onFocus();
    setEnabled(this.#tools.previous, place > 0);
    for (const each of [this.#tools.next, this.#tools.skip]) setEnabled(each, place < count);
    this.#showList(false);
    document.title = step
      ? say("web-step-title", { number: place + 1, name: step.name, text: title })
      : title;
    this.#onMove(place);
  }

  /** @param {KeyboardEvent} event */
  actionFor(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return undefined;
    if (event.key.toLowerCase() === "h") return () => this.#showHardest();
    const along = (/** @type {number} */ direction) =>
      event.shiftKey ? this.#pastSingles(direction) : this.#place + direction;
    const ends = { Home: 0, End: this.#path.steps.length };
    const isInList = this.#entries.some((entry) => entry === event.target);
    const isInText = event.target instanceof Node && this.#card.contains(event.target);
    /** @type {Record<string, number | undefined>} */
    const places = {
      ArrowLeft: along(-1),
      ArrowRight: along(1),
      ...(!isInText && ends),
      ...(isInList && { ArrowUp: along(-1), ArrowDown: along(1) }),
    };
    const wanted = places[event.key];
    return (
      (isInList ? undefined : this.#reason?.actionFor(event)) ??
      (wanted === undefined ? undefined : () => this.show(wanted))
    );
  }

  /** @param {Step | undefined} step @param {number} index */
  #entry(step, index) {
    if (!step) return button(say("web-end"), () => this.show(index));
    const parts = [
      make("span", {}, `${index + 1}. ${step.name}`),
      make("small", {}, effectOf(step)),
      make("b", {}, step.rating.toFixed(1)),
    ];
    return button(parts, () => this.show(index), {
      class: isSingle(step, this.#lessons) ? "single" : "pattern",
    });
  }

  /** Where there is room for only one, the list takes the place of the reason. @param {boolean} isOpen */
  #showList(isOpen) {
    const current = this.#entries[this.#place];
    const hadFocus = this.#entries.some((entry) => entry === document.activeElement);
    this.#side.classList.toggle("listing", isOpen);
    this.#tools.list.ariaPressed = String(isOpen);
    for (const entry of this.#entries)
      setAttributes(entry, { "aria-current": entry === current, tabindex: entry === current ? 0 : -1 });
    if (hadFocus) current.focus({ preventScroll: true });
    current.scrollIntoView({ block: "nearest" });
  }

  #showHardest() {
    const { steps } = this.#path;
    this.show(steps.indexOf(steps.toSorted((a, b) => b.rating - a.rating)[0]));
  }

  /** The next place in `direction` that is not a single, or the end of the path. @param {number} direction */
  #pastSingles(direction) {
    const { steps } = this.#path;
    let next = this.#place + direction;
    while (steps[next] && isSingle(steps[next], this.#lessons)) next += direction;
    return next;
  }

  /** The board after the first `count` steps. @param {number} count */
  #sceneAt(count) {
    const board = edited(this.#start, (copy) => takeSteps(copy, this.#path.steps.slice(0, count)));
    return {
      givens: readDigits(this.#path.puzzle),
      board: { ...board, isFull: true },
      isSolved: board.layout.cells.every((cell) => board.digits[cell]),
    };
  }

  /** Paper gets every step, with a board for the start, the end and each step that is not a single. */
  #print = () => {
    const { steps, title, ending } = this.#path;
    const boardAt = (/** @type {number} */ count, /** @type {Step | undefined} */ step = undefined) => {
      const view = new BoardView(this.#start.layout);
      view.draw({ ...this.#sceneAt(count), marks: step?.drawing.marks, isSolved: false });
      return view.element;
    };
    const items = steps.map((step, index) => {
      const heading = make("h3", {}, step.name, " ", make("small", {}, step.rating.toFixed(1)));
      const figure = isSingle(step, this.#lessons)
        ? []
        : [boardAt(index, step), samplesOf(step, step.drawing.marks)];
      return make(
        "li",
        {},
        make("div", { class: "together" }, heading, ...figure),
        ...paragraphsOf(step),
        listOfLines(step),
      );
    });
    fill(
      this.#paper,
      make("h2", {}, title),
      ...(this.#start.layout.variant?.words ?? []).map((text) => make("p", {}, text)),
      boardAt(0),
      colorKey(this.#start.layout),
      make("ol", {}, ...items),
      make("div", { class: "together" }, make("p", {}, ending), boardAt(steps.length)),
    );
  };
}
