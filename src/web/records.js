// The parts of whydoku's JSON records that these scripts read. docs/json.md describes them.

/** A shape, its classes, and the candidates that it is about. @typedef {{style: string, path: string, on?: string[]}} Mark */
/** @typedef {{marks: Mark[], lines?: Mark[][], key: {sample: Mark[], name: Span[]}[]}} Drawing */
/**
 * @typedef {{text: string, cells?: string[], digits?: number[], candidates?: string[], houses?: string[]}}
 *   Span
 */
/** @typedef {{spans: Span[], branches?: Branch[]}} Branch */
/**
 * @typedef {object} Step
 * @property {string} technique
 * @property {string} [subtype]
 * @property {string} name
 * @property {number} rating
 * @property {string[]} placements
 * @property {string[]} eliminations
 * @property {Span[]} spans
 * @property {{houses?: Record<string, string[]>}} highlights
 * @property {Drawing} drawing
 * @property {string} [where]
 * @property {Place} [place]
 * @property {string} [eureka]
 * @property {Branch[]} [branches]
 */
/**
 * As much of a step as the early stages of a hint tell.
 * @typedef {Pick<Step, "technique" | "subtype" | "name" | "rating" | "where" | "place">} Glimpse
 */
/** @typedef {{house: string, digits: number[], cell?: string}} Place */
/**
 * @typedef {object} LayoutRecord
 * @property {string} text The puzzle on one line.
 * @property {string} kind Its name, such as "Killer".
 * @property {string[]} words Its rules, as sentences.
 * @property {string} underlay Its lines and rules, as SVG.
 * @property {number} margin The room that this takes outside the grid.
 * @property {number[]} mark_rows
 * @property {Record<string, string[]>} houses
 * @property {number[][]} peers
 * @property {{cells: string[], barred: string[]}[]} [limits] What one cell or two may not hold, such as "13".
 * @property {{cells: string[], weights: number[], total: number}[]} [sums]
 */
/** @typedef {{rule: string, cells?: string[], sum?: number, regions?: string[][]}} Rule */
/** @typedef {{puzzle: string, size?: number, rules?: Rule[], layout?: LayoutRecord}} Puzzle */
/** Where steps start. @typedef {Puzzle & {placed?: string, candidates?: string}} Start */
/**
 * The entries of the catalogue, by id.
 * @typedef {Record<string, {family: string, rule: string} | undefined>} Lessons
 */

/** The cell of `r1c2`, `r1c2=5` or `r1c2-5`. @param {string} code */
export const cellOf = (code) => (Number(code[1]) - 1) * 9 + Number(code[3]) - 1;

/** The digit of `r1c2=5` or `r1c2-5`. @param {string} code */
export const digitOf = (code) => code[5];

/** A cell as records write it. @param {number} cell */
export const cellCode = (cell) => `r${Math.floor(cell / 9) + 1}c${(cell % 9) + 1}`;

/** @param {{technique: string, subtype?: string}} step @param {Lessons} lessons */
export const ruleOf = (step, lessons) => lessons[step.subtype ?? step.technique]?.rule;

/** @param {Step} step @param {Lessons} lessons */
export const isSingle = (step, lessons) => lessons[step.technique]?.family === "singles";

/** Whether a step reasons from candidates, beyond those that it places. @param {Step} step */
export const needsCandidates = ({ placements, drawing }) =>
  drawing.marks.some(({ on = [] }) => on.some((code) => !placements.includes(code)));
