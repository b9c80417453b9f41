// Her mistakes, and the questions that Why? can ask about a cell.

import { allowed } from "./board.js";
import { CELLS } from "./layout.js";
import { cellCode } from "./records.js";
import { cellName, cellNames, digitName, say } from "./words.js";

/** @import { Question } from "./advice.js" */
/** @import { Board } from "./board.js" */
/** @import { Game } from "./game.js" */

/**
 * The cells that contradict the solution, and words for them that do not say what is right.
 * @param {Board} board
 * @param {string[]} solution
 */
export function mistakesOn({ digits, struck, isFull }, solution) {
  const wrong = CELLS.filter((cell) => digits[cell] && digits[cell] !== solution[cell]);
  const lacking = CELLS.filter(
    (cell) => solution[cell] && !digits[cell] && struck[cell].includes(solution[cell]),
  );
  const findings = [
    wrong.length > 0 && say("web-wrong", { cells: cellNames(wrong) }),
    lacking.length > 0 && say("web-overstruck", { cells: cellNames(lacking) }),
    lacking.length > 0 && !isFull && say("web-overstruck-unseen"),
  ];
  return { cells: [...wrong, ...lacking], text: findings.filter(Boolean).join(" ") };
}

/**
 * Whether a cell has this digit, or without one which it has. What she has done about that digit is set
 * aside, to be derived or refuted. If that was a mistake, her other mistakes are set aside with it.
 * @param {Game} game
 * @param {string[]} solution
 * @param {number} cell
 * @param {string} digit
 * @returns {Question & {claim: string, notes: string[]}}
 */
export function questionAbout({ board, start }, solution, cell, digit) {
  const claim = cellCode(cell) + (digit && `=${digit}`);
  const isWritten = board.digits[cell] !== start.digits[cell];
  const isStruck = digit !== "" && board.struck[cell].includes(digit) && !start.struck[cell].includes(digit);
  const isMistaken = isWritten ? digit !== solution[cell] : isStruck && digit === solution[cell];
  if (isMistaken) {
    const { cells } = mistakesOn(board, solution);
    const setAside = (/** @type {Board} */ { digits, struck }) => {
      for (const each of cells) [digits[each], struck[each]] = ["", struck[each].replace(solution[each], "")];
    };
    return { claim, board, setAside, isMistaken, notes: [say("web-why-mends", { cells: cellNames(cells) })] };
  }
  if (!isWritten && !isStruck) return { claim, board, notes: [] };
  const setAside = (/** @type {Board} */ { digits, struck }) =>
    ([digits[cell], struck[cell]] = ["", struck[cell].replace(digit, "")]);
  return { claim, board, setAside, notes: [] };
}

/** The title and the choices of the menu for an empty cell, each with its digit. @param {Board} board @param {number} cell */
export function questionsOn(board, cell) {
  const each = [...allowed(board, cell)].map((digit) => ({
    digit,
    label: say("web-why-candidate", { digit: digitName(digit) }),
  }));
  return {
    title: say("web-why-title", { cell: cellName(cell) }),
    choices: [{ digit: "", label: say("web-why-cell") }, ...each],
  };
}
