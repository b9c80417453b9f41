// The page that `render` writes: puzzles to play, with hints from their stored paths.

import { readDigits, startingBoard } from "./board.js";
import { button, make, openDialog } from "./dom.js";
import { Game } from "./game.js";
import { gameCard } from "./game-menu.js";
import { pageHeader, startPage } from "./page.js";
import { Player } from "./player.js";
import { rulesButton } from "./rules.js";
import { indexInAddress, readAddress, showScreen, writeAddress } from "./screen.js";
import { storedHint } from "./stored-hints.js";
import { say, wording } from "./words.js";

/** @import { Board } from "./board.js" */

const { title, chapters, lessons, marks } = startPage();
const games = chapters.map((chapter) => {
  const start = startingBoard(chapter);
  return new Game(
    readDigits(chapter.puzzle),
    { ...start, isFull: start.isFull || marks },
    { title: chapter.title },
  );
});

/** @param {number} index */
function openGame(index) {
  const chapter = chapters[index];
  const solution = readDigits(chapter.solution ?? "");
  const hint = async (/** @type {Board} */ board) => storedHint(board, chapter.steps, solution);
  const isAlone = games.length === 1;
  const subtitle = isAlone ? chapter.level : say("web-topic", { name: chapter.title, text: chapter.level });
  const header = pageHeader(
    title,
    subtitle,
    rulesButton(games[index].start.layout),
    !isAlone && button(say("web-puzzles"), openPicker),
  );
  const onChange = () => writeAddress({ puzzle: String(index + 1), colors: String(wording.inColors) });
  games[index].refresh();
  showScreen(new Player(games[index], { header, coach: { solution, lessons, hint }, onChange }));
  onChange();
}

function openPicker() {
  const cards = games.map((game, index) => {
    game.refresh();
    const { title: name, level: text } = chapters[index];
    return make(
      "li",
      {},
      gameCard(game, say("web-topic", { name, text }), () => openGame(index)),
    );
  });
  openDialog(say("web-puzzles"), make("ul", { class: "shelf" }, ...cards));
}

/** Opens the puzzle that the address names, or else the one that she last played. */
function followAddress() {
  openGame(
    readAddress().has("puzzle")
      ? indexInAddress("puzzle", games.length)
      : games.indexOf(games.toSorted((a, b) => b.time - a.time)[0]),
  );
}

if (games.length > 0) {
  addEventListener("hashchange", followAddress);
  followAddress();
}
