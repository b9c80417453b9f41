// A step in words, tied to a board: pointing at words marks their cells, and a long argument is
// drawn one line at a time.

import { fill, iconButton, make, scrolling, setAttributes, setEnabled } from "./dom.js";
import { openKey, samplesOf, swatchOf } from "./key.js";
import { cellOf, digitOf } from "./records.js";
import { cellName, cellNames, digitName, listOf, say, spanText, wording } from "./words.js";

/** @import { BoardView } from "./board-view.js" */
/** @import { Child } from "./dom.js" */
/** @import { Layout } from "./layout.js" */
/** @import { Branch, Lessons, Span, Step } from "./records.js" */

/** An effect of more characters than this would cover the reason if it stayed in view. */
const LONGEST_PINNED = 90;

/** What a step does: `r1c2 = 5`, or `r5c5, r5c6 ≠ 2; r7c1 ≠ 3, 8`. @param {Step} step */
export function effectOf({ placements, eliminations }) {
  const cells = [...new Set(eliminations.map(cellOf))];
  const lost = cells.map((cell) =>
    listOf(
      eliminations
        .filter((code) => cellOf(code) === cell)
        .map(digitOf)
        .map(digitName),
    ),
  );
  const losses = [...new Set(lost)].map(
    (digits) => `${cellNames(cells.filter((_, at) => lost[at] === digits))}\u00a0≠\u00a0${digits}`,
  );
  return [
    ...placements.map((code) => `${cellName(cellOf(code))}\u00a0=\u00a0${digitName(digitOf(code))}`),
    ...losses,
  ].join("; ");
}

/** The lines of an argument, in the order of reading. @param {Branch[]} branches @returns {{spans: Span[], depth: number}[]} */
function linesOf(branches = [], depth = 0) {
  return branches.flatMap(({ spans, branches: under }) => [{ spans, depth }, ...linesOf(under, depth + 1)]);
}

/** @param {Span[]} spans @param {BoardView} [view] */
function wordsOf(spans, view) {
  return spans.map((span) => {
    const digit = span.digits?.[0]?.toString() ?? span.candidates?.map(digitOf)[0];
    const swatch = digit && wording.inColors && swatchOf(digit);
    const isPlace = Boolean(span.cells ?? span.houses);
    if (!swatch && !isPlace) return span.text;
    const words = make("span", { class: isPlace ? "mention" : undefined }, swatch, spanText(span));
    // A finger leaves as soon as it lifts, so its mark comes with the click, and stays.
    for (const type of ["pointerenter", "click"]) words.addEventListener(type, () => view?.pointAt(span));
    words.addEventListener("pointerleave", ({ pointerType }) => pointerType === "mouse" && view?.pointAt());
    return words;
  });
}

/** The step's reason and its effect. @param {Step} step @param {BoardView} [view] */
export function paragraphsOf(step, view) {
  const effect = effectOf(step);
  return [
    make("p", {}, ...wordsOf(step.spans, view)),
    make("p", { class: effect.length > LONGEST_PINNED ? "effect" : "effect pinned" }, effect),
    step.eureka && !wording.inColors && make("p", {}, make("code", {}, step.eureka)),
  ];
}

/**
 * The lines of the step's argument, each set in by its depth.
 * @param {Step} step
 * @param {BoardView} [view]
 */
export function listOfLines(step, view) {
  const list = make("ol", { class: "lines" });
  for (const { spans, depth } of linesOf(step.branches))
    list.append(make("li", { style: `--depth: ${depth}` }, ...wordsOf(spans, view)));
  return list;
}

export class ReasonView {
  /** The line on show, or -1 for the whole step. */
  #line = -1;
  #samples = make("div");
  #counter = make("span", { role: "status" });
  #previous = iconButton("up", say("web-previous-line"), () => this.#showLine(this.#line - 1));
  #next = iconButton("down", say("web-next-line"), () => this.#showLine(this.#line + 1));
  #step;
  #lines;
  #list;
  #onFocus;

  /**
   * @param {Step} step
   * @param {object} context
   * @param {BoardView} context.view
   * @param {Layout} context.layout
   * @param {Lessons} context.lessons
   * @param {() => void} context.onFocus Called when `marks` has changed.
   * @param {string} [context.place] Which of several steps it is.
   * @param {Child[]} [context.preface] What goes before it.
   * @param {Child} [context.closing] What goes after it.
   */
  constructor(step, { view, layout, lessons, onFocus, place, preface = [], closing }) {
    this.#step = step;
    this.#onFocus = onFocus;
    this.#lines = linesOf(step.branches);
    this.#list = listOfLines(step, view);
    [...this.#list.children].forEach((item, index) =>
      item.addEventListener("click", () => this.#showLine(index), { capture: true }),
    );
    for (const each of [this.#previous, this.#next]) each.dataset.repeats = "";
    const hasLines = this.#lines.length > 0;
    const rating = say("web-rating", { rating: step.rating.toFixed(1) });
    const heading = make("h2", {}, step.name, make("small", {}, place ? `${place} · ${rating}` : rating));
    const key = iconButton("key", say("web-key"), () => openKey(step, this.marks, lessons, layout));
    const text = [...preface, ...paragraphsOf(step, view), closing, this.#samples, hasLines && this.#list];
    this.element = make(
      "div",
      { class: "reason" },
      make("div", { class: "head" }, heading, key),
      scrolling(say("web-reason"), ...text),
      hasLines && make("div", { class: "stepper" }, this.#counter, this.#previous, this.#next),
    );
    this.#drawLine();
  }

  /** What the board should show. */
  get marks() {
    const { marks, lines = [] } = this.#step.drawing;
    return lines[this.#line] ?? marks;
  }

  /** The step for a screen reader to say unasked, which the lines are too long for. */
  get summary() {
    return [
      this.#step.name,
      ...paragraphsOf(this.#step)
        .slice(0, 2)
        .map((part) => part && part.textContent),
    ].join(". ");
  }

  /** @param {KeyboardEvent} event */
  actionFor({ key }) {
    const last = this.#lines.length - 1;
    const line = {
      ArrowUp: this.#line - 1,
      ArrowDown: this.#line + 1,
      End: last,
      Home: this.#line < 0 ? undefined : -1,
    }[key];
    return last < 0 || line === undefined ? undefined : () => this.#showLine(line);
  }

  /** @param {number} wanted */
  #showLine(wanted) {
    this.#list.children[this.#line]?.removeAttribute("aria-current");
    this.#line = Math.min(Math.max(wanted, -1), this.#lines.length - 1);
    this.#drawLine();
    const item = this.#list.children[this.#line];
    if (item) setAttributes(item, { "aria-current": true });
    (item ?? this.element.querySelector("p")).scrollIntoView({ block: "nearest" });
    this.#onFocus();
  }

  #drawLine() {
    const count = this.#lines.length;
    fill(this.#samples, samplesOf(this.#step, [...this.#step.drawing.marks, ...this.marks]));
    const line = this.#list.children[this.#line];
    const place = line ? say("web-line-of", { number: this.#line + 1, count }) : say("web-lines", { count });
    fill(this.#counter, place, line && make("span", { class: "unseen" }, ` ${line.textContent}`));
    setEnabled(this.#previous, this.#line >= 0);
    setEnabled(this.#next, this.#line < count - 1);
  }
}
