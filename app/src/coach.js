// The engine as a player's coach, and as the judge of an exercise.

import { isTaken, movesSince, positionText } from "./board.js";
import { FIELDS, call } from "./engine.js";
import { cellOf, digitOf } from "./records.js";
import { cellName, digitName, say, withDigitNames } from "./words.js";

/** @import { Board } from "./board.js" */
/** @import { Head, Help, Lesson } from "./engine.js" */
/** @import { Game } from "./game.js" */
/** @import { Coach } from "./player.js" */

const HINT_FIELDS = [...FIELDS, "+place"];

/** @param {Head} record */
const failure = ({ message }) => ({ steps: [], notes: [say("app-failed", { text: message ?? "" })] });

/** @param {string} claim `r1c2` or `r1c2=5`. @param {Help} why */
function answerTo(claim, { holds, digit }) {
  const values = { cell: cellName(cellOf(claim)), digit: digitName(digitOf(claim) ?? String(digit)) };
  return say(holds === false ? "app-is-not" : "app-is", values);
}

/** @param {Game} game @param {string[]} solution @param {Record<string, Lesson>} lessons @returns {Coach} */
export function coachOf({ givens }, solution, lessons) {
  return {
    solution,
    lessons,
    async hint(board) {
      const hint = await call("hint", [positionText(givens, board)], { fields: HINT_FIELDS });
      return hint && (hint.steps ? { steps: hint.steps, key: hint.key } : failure(hint));
    },
    async why(board, claim) {
      const why = await call("why", [claim, positionText(givens, board)], { fields: FIELDS });
      if (!why?.steps) return why && failure(why);
      return {
        steps: why.steps,
        notes: [answerTo(claim, why), ...(why.advice ?? []).map(withDigitNames)],
        conclusion: why.conclusion,
      };
    },
  };
}

/**
 * An exercise, and a coach whose hints are the instance of its technique that is nearest to her moves.
 * Once she has made that step, they are the ordinary ones.
 * @param {Game} game @param {Lesson} lesson @param {Coach} coach
 */
export function exerciseOf({ line, start }, { id, name }, coach) {
  const attempt = (/** @type {Board} */ board, /** @type {object} */ options) =>
    call("hint", [line], { exercise: id, moves: movesSince(start, board), ...options });
  const hint = async (/** @type {Board} */ board) => {
    const record = await attempt(board, { fields: HINT_FIELDS, reveal: "full" });
    if (!record?.steps) return record && failure(record);
    const steps = record.steps.filter((step) => !isTaken(board, step));
    return steps.length > 0 ? { steps, key: record.key } : coach.hint(board);
  };
  const judge = async (/** @type {Board} */ board) => {
    const record =
      movesSince(start, board).length > 0 ? await attempt(board, { reveal: "nudge" }) : undefined;
    return record?.attempt && withDigitNames(record.attempt.text);
  };
  return { exercise: { task: say("app-goal", { name }), judge }, coach: { ...coach, hint } };
}
