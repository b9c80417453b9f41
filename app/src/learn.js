// The catalogue: each technique's rule, its example, and positions to practise on.

import { readDigits, startingBoard } from "./board.js";
import { BoardView } from "./board-view.js";
import { button, fill, make, picture } from "./dom.js";
import { FIELDS, call, cancel, entryOf } from "./engine.js";
import { colorKey } from "./key.js";
import { notify } from "./notice.js";
import { painted } from "./paint.js";
import { ReasonView } from "./reason.js";
import { needsCandidates } from "./records.js";
import { rulesButton } from "./rules.js";
import { writeAddress } from "./screen.js";
import { byFamily, catalog, go, header, isOfVariant, isRare, sheet } from "./shell.js";
import { say } from "./words.js";

/** @import { Screen } from "./dom.js" */
/** @import { Lesson } from "./engine.js" */

/**
 * Opens a new position in which this technique is the very next step.
 * @param {Lesson} lesson
 * @param {(settings: Record<string, string>) => unknown} open
 */
export async function practise(lesson, open) {
  cancel();
  const made = await call("generate", [], { exercise: lesson.id }, isRare(lesson) ? "slow" : "quick");
  if (made?.position) open({ start: made.position, practice: lesson.id });
  else if (made) notify(made.message ?? "");
}

/** @param {Lesson} lesson */
function lessonRow({ id, name, rating, summary, subtype_of }) {
  const words = make("span", {}, name, summary && make("small", {}, summary));
  return button([words, !subtype_of && make("small", {}, rating.toFixed(1))], () => go({ learn: id }), {
    class: subtype_of && "subtype",
  });
}

/** A pattern in letters, and its key. @param {Lesson["schematic"]} schematic */
function figureOf(schematic) {
  if (!schematic?.svg) return [];
  const { rows, svg, key } = schematic;
  const entries = key.map(({ role, link, sign, label }) => {
    const mark = role
      ? { style: `tint ${role}`, path: "M8-10h20v20h-20z" }
      : { style: `${link} link`, path: "M2 0H34" };
    return make("li", {}, sign ? make("b", {}, `${sign} `) : picture("0 -14 36 28", painted([mark])), label);
  });
  return [
    picture(`-2 -2 544 ${60 * rows + 4}`, svg, "schematic"),
    make("ul", { class: "samples" }, ...entries),
  ];
}

/** What is taught before the example: the family's idea, the rule, and where to go on. @param {Lesson} lesson @param {Record<string, Lesson>} lessons */
function teachingOf({ rule, note, needs_uniqueness, schematic, introduction, special_cases = [] }, lessons) {
  const idea =
    introduction &&
    make(
      "details",
      { open: introduction.essential ? "" : undefined },
      make("summary", {}, introduction.name),
      make("p", {}, introduction.text),
      ...figureOf(introduction.schematic),
    );
  const cases =
    special_cases.length > 0 &&
    make(
      "details",
      {},
      make("summary", {}, say("app-special-cases")),
      make("div", { class: "rows" }, ...special_cases.map((id) => lessonRow(lessons[id]))),
    );
  return [
    introduction?.essential && idea,
    make("p", {}, rule),
    ...figureOf(schematic),
    ...[needs_uniqueness && say("app-needs-uniqueness"), note].map(
      (text) => text && make("p", {}, make("small", {}, text)),
    ),
    !introduction?.essential && idea,
    cases,
  ];
}

/** Text as a search compares it: without case, accents, spaces or hyphens. @param {string} text */
const folded = (text) =>
  text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\u0300-\u036f\s・-]/g, "");

/** @param {string} wanted What she last searched for. */
export async function catalogScreen(wanted) {
  const lessons = await catalog();
  if (!lessons) return undefined;
  const search = make("input", {
    type: "search",
    value: wanted,
    "aria-label": say("app-search"),
    placeholder: say("app-search"),
  });
  const list = make("div");
  const draw = () => {
    const sections = byFamily(lessons).flatMap(([family, members]) => {
      const isWanted = (/** @type {Lesson} */ { id, name }) =>
        [name, id, family].some((text) => folded(text).includes(folded(search.value)));
      const rows = members.filter(isWanted).map(lessonRow);
      return rows.length > 0
        ? make("section", {}, make("h2", {}, family), make("div", { class: "rows" }, ...rows))
        : [];
    });
    fill(list, ...sections, sections.length === 0 && make("p", { role: "status" }, say("app-nothing-found")));
  };
  search.addEventListener("input", () => {
    writeAddress({ learn: "", find: search.value });
    draw();
  });
  draw();
  return sheet(header(say("app-techniques"), say("app-easiest-first"), {}), search, list);
}

/** @param {string} id @returns {Promise<Screen | undefined>} */
export async function lessonScreen(id) {
  const lessons = await catalog();
  if (!lessons || !Object.hasOwn(lessons, id)) return catalogScreen("");
  const [worked, example] = await Promise.all([
    call("techniques", [id], { fields: FIELDS }),
    entryOf(lessons[id].example),
  ]);
  const lesson = worked?.find((each) => each.id === id);
  if (!lesson?.step || !example) return undefined;
  const { name, rating, step } = lesson;
  const start = startingBoard(example);
  // A variant's grid may be all but empty, and nine candidates in each cell would bury its clues.
  const board = {
    ...start,
    isFull: !isOfVariant(lesson) || needsCandidates(step) || start.struck.some(Boolean),
  };
  const view = new BoardView(board.layout);
  const draw = () => view.draw({ givens: readDigits(example.puzzle), board, marks: reason.marks });
  const preface = [
    ...teachingOf(lesson, lessons),
    colorKey(board.layout),
    make("p", { class: "lead" }, say("app-example")),
  ];
  const reason = new ReasonView(step, { view, layout: board.layout, lessons, onFocus: draw, preface });
  const label = [say("app-practise"), isRare(lesson) && make("small", {}, say("app-slow"))];
  const bar = make(
    "div",
    { class: "bar" },
    button(label, () => practise(lesson, go), { class: "main" }),
  );
  const side = make("div", { class: "side lesson" }, make("section", { class: "card" }, reason.element), bar);
  draw();
  return {
    element: make(
      "div",
      { class: "desk" },
      header(
        name,
        say("web-rating", { rating: rating.toFixed(1) }),
        { learn: "" },
        rulesButton(board.layout),
      ),
      make("main", {}, view.element, side),
    ),
    actionFor: (event) => reason.actionFor(event),
  };
}
