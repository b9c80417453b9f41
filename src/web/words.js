// The messages of the page's language, and how cells and digits are named in it.

/** The colours that have a message, by which the nearest names a colour of a palette. */
const NAMED_COLORS = Object.entries({
  red: "#ff0000",
  blue: "#0000ff",
  green: "#008000",
  yellow: "#ffff00",
  aqua: "#00ffff",
  lime: "#00ff00",
  pink: "#ffc0cb",
  orange: "#ff8c00",
  magenta: "#ff00ff",
  rose: "#cc6677",
  indigo: "#332288",
  sand: "#ddcc77",
  sky: "#88ccee",
  wine: "#882255",
  teal: "#44aa99",
  olive: "#999933",
  purple: "#993399",
  brown: "#8b4513",
  gray: "#808080",
  black: "#000000",
  white: "#ffffff",
});

/** How things are put. The page or the app sets it before it shows anything. */
export const wording = {
  /** Each message, with `{name}` for an argument. @type {Record<string, string>} */
  messages: {},
  /** Whether a cell is `D7` rather than `r4c7`. */
  isA1: false,
  /** The colours of 1 to 9. */
  palette: NAMED_COLORS.slice(0, 9).map(([, color]) => color),
  /** Whether digits are shown as those colours. */
  inColors: false,
};

/** @param {string} id @param {Record<string, string | number>} values */
export function say(id, values = {}) {
  return wording.messages[id].replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

/** @param {string[]} items */
export const listOf = (items) => items.join(say("web-comma"));

/** The name of a row, counted from 0. @param {number} row */
export const rowName = (row) => (wording.isA1 ? "ABCDEFGHI"[row] : `r${row + 1}`);

/** The name of a column, counted from 0. @param {number} column */
export const columnName = (column) => `${wording.isA1 ? "" : "c"}${column + 1}`;

/** @param {number} cell */
export const cellName = (cell) => rowName(Math.floor(cell / 9)) + columnName(cell % 9);

/** @param {number[]} cells */
export const cellNames = (cells) => listOf(cells.map(cellName));

/** The digit, or the name of its colour. @param {string} digit */
export function digitName(digit) {
  return wording.inColors ? say(`web-color-${colorIds(wording.palette)[Number(digit) - 1]}`) : digit;
}

/** Text in which every numeral that stands alone is a digit of the puzzle. @param {string} text */
export const withDigitNames = (text) => text.replace(/(?<![A-Za-z\d])[1-9](?![A-Za-z\d])/g, digitName);

/** A piece of a record's text, with any digit that it names as that is shown. @param {import("./records.js").Span} span */
export const spanText = ({ text, digits, candidates }) =>
  (digits ?? candidates) ? withDigitNames(text) : text;

/** @type {WeakMap<string[], string[]>} */
const namedPalettes = new WeakMap();

/** A different name for each colour, the closest matches first. @param {string[]} palette */
function colorIds(palette) {
  const ids = namedPalettes.get(palette) ?? [];
  if (ids.length > 0) return ids;
  const pairs = palette.flatMap((color, at) =>
    NAMED_COLORS.map(([id, named]) => ({ at, id, gap: colorGap(color, named) })),
  );
  for (const { at, id } of pairs.sort((a, b) => a.gap - b.gap)) {
    if (!ids.includes(id)) ids[at] ??= id;
  }
  namedPalettes.set(palette, ids);
  return ids;
}

/** @param {string} first @param {string} second */
function colorGap(first, second) {
  const channel = (/** @type {string} */ color, /** @type {number} */ at) =>
    Number.parseInt(color.slice(at, at + 2), 16);
  return Math.hypot(...[1, 3, 5].map((at) => channel(first, at) - channel(second, at)));
}
