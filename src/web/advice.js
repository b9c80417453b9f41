// A hint or an answer, given away in stages: what to look for, where, and then the steps.

import { edited, isTaken, movesSince, takeSteps } from "./board.js";
import { button, fill, iconButton, make, scrolling, setEnabled } from "./dom.js";
import { outline, squares } from "./paint.js";
import { ReasonView } from "./reason.js";
import { cellOf, needsCandidates, ruleOf } from "./records.js";
import { digitName, listOf, say, withDigitNames, wording } from "./words.js";

/** @import { Board } from "./board.js" */
/** @import { BoardView, Scene } from "./board-view.js" */
/** @import { Layout } from "./layout.js" */
/** @import { Glimpse, Lessons, Step } from "./records.js" */

/**
 * @typedef {object} Advice
 * @property {Step[]} steps
 * @property {Glimpse} [key] The hardest of them. Without it there are no stages.
 * @property {string[]} [notes] Paragraphs that go before the steps, or in place of them.
 * @property {string} [conclusion] How the last step settles what was asked, where that is not plain.
 */
/**
 * What was asked about.
 * @typedef {object} Question
 * @property {Board} board Her board at that time.
 * @property {(copy: Board) => unknown} [setAside] Takes out of it what the steps do not take for granted.
 * @property {boolean} [isMistaken] Whether all that is wrong, so that applying the steps takes it out for good.
 */

/** The marks that say where to look. @param {Glimpse} glimpse @param {string} role @param {Layout} layout */
function marksOfPlace({ place }, role, { houses }) {
  const cells = !place ? [] : place.cell ? [cellOf(place.cell)] : houses[place.house];
  return [squares(`${place?.cell ? "tint" : "wash"} ${role}`, cells), outline(`house place ${role}`, cells)];
}

export class AdviceView {
  /** @type {"nudge" | "where" | "steps"} */
  #stage;
  #index = 0;
  /** @type {ReasonView | undefined} */
  #reason;
  #content = make("div", { class: "reason" });
  #main = button("", () => this.proceed(), { class: "main" });
  #previous = iconButton("back", say("web-previous"), () => this.#show(this.#index - 1));
  #next = iconButton("next", say("web-next"), () => this.#show(this.#index + 1));
  #advice;
  #question;
  #context;

  /**
   * @param {Advice} advice
   * @param {Question} question
   * @param {object} context
   * @param {BoardView} context.view
   * @param {Lessons} context.lessons
   * @param {() => void} context.onFocus Called when she turns to another stage, step or line.
   * @param {(text: string) => void} context.onSpeak
   * @param {(edit: (copy: Board) => unknown, steps: Step[], isAll: boolean) => void} context.onApply
   * @param {() => void} context.onClose
   */
  constructor(advice, question, context) {
    this.#advice = advice;
    this.#question = question;
    this.#context = context;
    this.#stage = advice.key ? "nudge" : "steps";
    for (const each of [this.#previous, this.#next]) each.dataset.repeats = "";
    const bar = make(
      "div",
      { class: "bar" },
      button(say("web-close"), context.onClose),
      this.#previous,
      this.#next,
      this.#main,
    );
    this.element = make("section", { class: "card", "aria-label": say("web-hint") }, this.#content, bar);
    this.#render();
  }

  /** Whether the steps are on show. */
  get isRevealed() {
    return this.#stage === "steps";
  }

  /** Whether the next move is to strike candidates. */
  get isStriking() {
    return this.isRevealed && this.#advice.steps[0]?.eliminations.length > 0;
  }

  /** Goes on to the next stage, or from the last takes the steps as far as the one on show. */
  proceed() {
    if (!this.isRevealed) {
      this.#stage = this.#stage === "nudge" && this.#advice.key?.place ? "where" : "steps";
      return this.#show(0);
    }
    const [{ isMistaken, setAside }, steps] = [this.#question, this.#advice.steps.slice(0, this.#index + 1)];
    const edit = (/** @type {Board} */ copy) => {
      if (isMistaken) setAside?.(copy);
      takeSteps(copy, steps);
    };
    this.#context.onApply(edit, steps, steps.length === this.#advice.steps.length);
  }

  /**
   * Drops the steps that `board` has taken, and says whether the rest is still about that board. It is
   * while her digits and strikes have changed only as the steps say, whatever else she has done.
   * @param {Board} board
   */
  follow(board) {
    const [before, all] = [this.#question.board, this.#advice.steps];
    const [moves, advised] = [
      movesSince(before, board),
      all.flatMap((it) => [...it.placements, ...it.eliminations]),
    ];
    if (movesSince(board, before).length > 0 || moves.some((move) => !advised.includes(move))) return false;
    this.#question = { ...this.#question, board };
    const steps = moves.length > 0 ? all.filter((step) => !isTaken(board, step)) : all;
    if (steps.length < all.length) {
      if (steps.length === 0) return false;
      [this.#advice, this.#stage, this.#index] = [{ steps }, "steps", 0];
    }
    this.#render();
    return true;
  }

  /** What the board shows while she reads. @returns {Partial<Scene>} */
  get scene() {
    const [{ steps, key }, { board, setAside }] = [this.#advice, this.#question];
    if (this.#stage === "where" && key) {
      const first = this.#firstStep();
      const marks = marksOfPlace(key, "primary", board.layout);
      return { marks: first ? [...marks, ...marksOfPlace(first, "secondary", board.layout)] : marks };
    }
    if (!this.#reason) return {};
    const reasoned = edited(board, (copy) => {
      setAside?.(copy);
      takeSteps(copy, steps.slice(0, this.#index));
      // One who plays without candidates is lent them only for steps that reason from them.
      copy.isFull ||= steps.some(needsCandidates);
    });
    return { reasoned, marks: this.#reason.marks };
  }

  /** What it shows while she writes: her own board, with the marks of the next move. @returns {Partial<Scene>} */
  get reminder() {
    return { marks: this.isRevealed ? this.#advice.steps[0]?.drawing.marks : this.scene.marks };
  }

  /** @param {KeyboardEvent} event */
  actionFor(event) {
    const move = { ",": -1, ".": 1, PageUp: -1, PageDown: 1 }[event.key];
    if (move && this.isRevealed) return () => this.#show(this.#index + move);
    return event.target instanceof Node && this.element.contains(event.target)
      ? this.#reason?.actionFor(event)
      : undefined;
  }

  /** @param {number} index */
  #show(index) {
    this.#index = Math.max(Math.min(index, this.#advice.steps.length - 1), 0);
    this.#render();
    this.#context.onFocus();
  }

  #render() {
    const [{ steps, key, notes = [], conclusion }, { board, isMistaken }] = [this.#advice, this.#question];
    const [index, count] = [this.#index, steps.length];
    const step = this.isRevealed ? steps[index] : undefined;
    const place = count > 1 ? say("web-step-of", { number: index + 1, count }) : undefined;
    const texts = key && !this.isRevealed ? this.#glimpse(key) : notes;
    const paragraphs = texts.map((text, at) => make("p", { class: at === 0 ? "lead" : undefined }, text));
    const preface = index === 0 ? paragraphs : [];
    const closing =
      index === count - 1 && conclusion && make("p", { class: "lead" }, withDigitNames(conclusion));
    this.#reason =
      step && new ReasonView(step, { ...this.#context, layout: board.layout, place, preface, closing });
    fill(this.#content, this.#reason?.element ?? scrolling(say("web-hint"), ...paragraphs));
    this.#context.onSpeak(this.#reason?.summary ?? texts.join(" "));
    this.#main.textContent = say(
      { nudge: key?.place ? "web-show-where" : "web-show-step", where: "web-show-step", steps: "web-apply" }[
        this.#stage
      ],
    );
    this.#main.hidden = count === 0 && !isMistaken;
    this.#previous.hidden = this.#next.hidden = !step || count < 2;
    setEnabled(this.#previous, index > 0);
    setEnabled(this.#next, index < count - 1);
  }

  /** The steps before the key. */
  #easierSteps() {
    const { steps, key } = this.#advice;
    const isKey = (/** @type {Step} */ step) => step.name === key?.name && step.rating === key.rating;
    return steps.slice(0, Math.max(steps.findIndex(isKey), 0));
  }

  /** The next step, if that is not the key and can be pointed at. */
  #firstStep() {
    return this.#easierSteps()
      .slice(0, 1)
      .find((step) => step.place);
  }

  /** The paragraphs of the early stages. @param {Glimpse} key */
  #glimpse(key) {
    const [names, first] = [new Set(this.#easierSteps().map((step) => step.name)), this.#firstStep()];
    const places = first
      ? [
          say("web-hint-first", { name: first.name, text: whereaboutsOf(first) }),
          say("web-hint-then", { name: key.name, text: whereaboutsOf(key) }),
        ]
      : [whereaboutsOf(key)];
    return [
      ...(this.#stage === "where" ? places : []),
      say("web-hint-look-for", { name: key.name }),
      names.size > 0 && say("web-hint-easier", { text: listOf([...names]) }),
      ruleOf(key, this.#context.lessons),
    ].flatMap((text) => text || []);
  }
}

/**
 * The engine's words mix digits with the numbers of houses, so colours get words of their own.
 * @param {Glimpse} glimpse
 */
function whereaboutsOf({ where, place }) {
  if (where && !wording.inColors) return say("web-hint-look-at", { text: where });
  const digits = listOf((place?.digits ?? []).map(String).map(digitName));
  return digits ? say("web-hint-look-marked-for", { digits }) : say("web-hint-look-marked");
}
