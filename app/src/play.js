// The screen of a game or an exercise, and what its address means.

import { boardOf, isSameBoard, positionText, readDigits, readLibraryLine, startingBoard } from "./board.js";
import { coachOf, exerciseOf } from "./coach.js";
import { button, copy, make, openDialog, openMenu } from "./dom.js";
import { call } from "./engine.js";
import { Game } from "./game.js";
import { addressOf, gradeOf } from "./games.js";
import { practise } from "./learn.js";
import { notify } from "./notice.js";
import { faultOf, hasMoves, settingsOf } from "./open.js";
import { Player } from "./player.js";
import { rulesButton } from "./rules.js";
import { writeAddress } from "./screen.js";
import { catalog, go, gradeInWords, header, levelInWords, redirect } from "./shell.js";
import { readBoard, writeBoard } from "./storage.js";
import { say } from "./words.js";

/** @import { Screen } from "./dom.js" */
/** @import { Lesson } from "./engine.js" */

/** The seconds that the header's grade may take. A hint waits behind it. */
const QUICK_GRADE = 0.3;
/** The formats that a position can be copied in, beside the app's own link. */
const FORMATS = ["line", "forum", "sudokuwiki", "sudoku-coach", "f-puzzles"];
/** Those that can hold a variant's rules. */
const VARIANT_FORMATS = ["line", "f-puzzles"];

/** Whether all of its steps can take long to work out. @param {Game} game */
const isHard = ({ level }) => !["easy", "medium", "hard", "expert"].includes(level);

/** Asks the browser, once a visit, not to clear her games when it is short of room. @type {Promise<boolean> | undefined} */
let persistence;

/** @param {Game} game @param {Record<string, Lesson>} lessons */
async function openGrade(game, lessons) {
  const grade = await call("grade", [game.line], {}, isHard(game) ? "slow" : "quick");
  if (!grade) return;
  game.setLevel(grade.level);
  const used = Object.entries(grade.techniques)
    .map(([id, count]) => ({ ...lessons[id], count }))
    .sort((a, b) => b.rating - a.rating);
  const rows = used.map(({ id, name, count }) =>
    button([name, make("small", {}, `× ${count}`)], () => go({ learn: id })),
  );
  const parts = [
    make("p", { class: "lead" }, gradeInWords(grade)),
    make("p", {}, say("web-key-rating")),
    make("h3", {}, say("app-techniques-used")),
  ];
  openDialog(say("app-grade"), ...parts, make("div", { class: "rows" }, ...rows));
}

/** @param {Player} player */
function openSharing(player) {
  const { givens, board } = player.game;
  const give = async (/** @type {string | undefined} */ text) =>
    text && (await copy(text)) && player.tell(say("web-copied"));
  const choices = (board.layout.variant ? VARIANT_FORMATS : FORMATS).map((to) => ({
    label: say(`app-share-${to}`),
    action: async () => give(await call("convert", [positionText(givens, board)], { to })),
  }));
  openMenu(say("app-share"), [
    { label: say("app-share-link"), action: () => give(location.href) },
    ...choices,
  ]);
}

/**
 * Takes up the position in an address. It never replaces a game that she has played unless she asks,
 * and then her own board becomes a checkpoint.
 * @param {Player} player @param {URLSearchParams} address
 */
function followLink(player, address) {
  const [{ game }, digits] = [player, address.get("digits")];
  // What the app wrote itself is never newer than what it stored.
  if (!digits || (history.state?.isWritten && game.isStored)) return;
  let board;
  try {
    board = readBoard(
      { ...Object.fromEntries(address), digits: withEndDots(digits) },
      game.givens,
      game.start.layout,
    );
  } catch {
    return player.tell(say("app-link-damaged"));
  }
  if (!game.isPlayed) return player.act(() => game.lookAt(board));
  if (isSameBoard(board, game.board)) return;
  const change = () => {
    game.setCheckpoint();
    game.moveTo(board);
  };
  const offer = { label: say("app-link-open"), action: () => player.act(change, say("app-link-opened")) };
  player.tell(say("app-link-differs"), { offer });
}

/**
 * @param {string} position In any format.
 * @param {URLSearchParams} address
 * @returns {Promise<Screen | undefined>}
 */
export async function playScreen(position, address) {
  const [read, lessons] = await Promise.all([call("read", [withEndDots(position)]), catalog()]);
  if (!read || !lessons) return undefined;
  const [entry] = read;
  if (!entry?.puzzle) return void notify(faultOf(entry));
  const isExact = address.has("start");
  if (!entry.solution || (!isExact && hasMoves(entry))) return redirect(await settingsOf(entry));

  const lesson = Object.values(lessons).find(({ id }) => id === address.get("practice"));
  const [givens, title] = [readDigits(entry.puzzle), address.get("title") ?? entry.label ?? ""];
  const start = readLibraryLine(position)?.board ?? startingBoard(entry);
  const game = new Game(givens, isExact ? { ...start, isFull: true } : boardOf(givens, start.layout), {
    title: lesson?.name ?? title,
    isExercise: Boolean(lesson),
  });
  if (history.state?.wasStored && !game.isStored && !game.isUnreadable) {
    const reopen = () => redirect(Object.fromEntries(address));
    return void notify(say("app-game-gone"), { label: say("app-open-again"), action: reopen });
  }

  const settings = { ...addressOf(game), ...(lesson ? { practice: lesson.id } : title && { title }) };
  const onChange = () => {
    const moves = !isSameBoard(game.board, game.start) && writeBoard(game.board);
    writeAddress({ ...settings, ...moves }, { wasStored: game.isStored });
    if (game.isStored) persistence ??= navigator.storage?.persist?.();
  };
  const [subtitle, coach] = [
    document.createTextNode(levelInWords(game.level)),
    coachOf(game, readDigits(entry.solution), lessons),
  ];
  const name = game.title || start.layout.variant?.kind || say("app-untitled");
  const walk = () =>
    player.isSound() &&
    go({ walk: positionText(givens, game.board), ...settings, ...(isHard(game) && { slow: "yes" }) });
  const note = () => (isHard(game) ? say("app-slow") : "");
  /** @type {Player} */
  const player = new Player(game, {
    header: lesson
      ? header(
          name,
          say("app-exercise"),
          { learn: lesson.id },
          rulesButton(start.layout),
          button(say("app-another"), () => practise(lesson, redirect)),
        )
      : header(name, subtitle, {}, rulesButton(start.layout)),
    ...(lesson ? exerciseOf(game, lesson, coach) : { coach }),
    choices: () => [
      { label: say("app-walkthrough"), note: note(), action: walk },
      { label: say("app-grade"), note: note(), action: () => openGrade(game, lessons) },
      { label: say("app-share"), action: () => openSharing(player) },
    ],
    onChange,
  });
  followLink(player, address);
  onChange();
  gradeOf(game, QUICK_GRADE).then(
    (grade) => grade?.status === "solved" && (subtitle.data = gradeInWords(grade)),
  );
  return player;
}

/** A line of digits with the dots put back that a chat has cut off the end of its link. @param {string} line */
const withEndDots = (line) => (/^[1-9.]{65,79}[1-9]$/.test(line) ? line.padEnd(81, ".") : line);
