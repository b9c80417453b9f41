// What a player does now and then: checkpoints, whole-board changes, and copying.

import { keepOnly, positionText } from "./board.js";
import { thumbnail } from "./board-view.js";
import { button, copy, iconButton, make, openDialog, openMenu } from "./dom.js";
import { writeStored } from "./storage.js";
import { say, wording } from "./words.js";

/** @import { Player } from "./player.js" */

/** Where the choice of colours or digits is stored. */
export const COLORS_KEY = "whydoku-colors";

/** The commands that have keys too. @param {Player} player */
export function commandsOf(player) {
  const { game } = player;
  return {
    toggleCandidates: () => {
      const text = say(game.board.isFull ? "web-pencil-notes" : "web-pencil-strikes");
      player.act(() => game.move((board) => (board.isFull = !board.isFull)), text);
    },
    setCheckpoint: () => player.act(() => game.setCheckpoint(), say("web-checkpoint-set")),
    restoreLast: () => restoreCheckpoint(player, game.checkpoints.length - 1),
  };
}

/**
 * A checkpoint stays until it is deleted, so she can return to it again.
 * @param {Player} player
 * @param {number} index
 */
function restoreCheckpoint(player, index) {
  const board = player.game.checkpoints[index];
  if (board) player.act(() => player.game.moveTo(board), say("web-checkpoint-restored"));
}

/** @param {Player} player */
function openCheckpoints(player) {
  const { game } = player;
  const cards = game.checkpoints.map((board, index) => {
    const name = say("web-checkpoint", { number: index + 1 });
    const restore = () => {
      dialog.close();
      restoreCheckpoint(player, index);
    };
    const remove = () => {
      dialog.close();
      game.deleteCheckpoint(index);
      if (game.checkpoints.length > 0) openCheckpoints(player);
    };
    return make(
      "li",
      {},
      button([thumbnail(game.givens, board), name], restore),
      iconButton("close", say("web-delete", { name }), remove),
    );
  });
  const dialog = openDialog(say("web-restore-checkpoint"), make("ul", { class: "shelf" }, ...cards));
}

/** @param {Player} player */
function confirmSolution(player) {
  const digits = player.context.coach.solution;
  const solve = () => player.game.moveTo({ ...player.game.board, digits, isGivenAway: true });
  const choices = [
    { label: say("web-keep-playing"), action: () => {} },
    { label: say("web-show-solution"), action: () => player.act(solve) },
  ];
  openMenu(say("web-solution"), choices, say("web-solution-asks"));
}

/** @param {Player} player */
export function openCommands(player) {
  const { game, context } = player;
  const completeNotes = () => game.move((board) => keepOnly(board, board.notes));
  const copyPosition = async () =>
    (await copy(positionText(game.givens, game.board))) && player.tell(say("web-copied"));
  const toggleColors = () => {
    wording.inColors = !wording.inColors;
    writeStored(COLORS_KEY, String(wording.inColors));
  };
  const choices = [
    { label: say("web-check"), action: () => player.check() },
    { label: say("web-set-checkpoint"), action: commandsOf(player).setCheckpoint },
    game.checkpoints.length > 0 && {
      label: say("web-restore-checkpoint"),
      action: () => openCheckpoints(player),
    },
    !game.board.isFull &&
      game.board.notes.some(Boolean) && {
        label: say("web-notes-complete"),
        action: () => player.act(completeNotes, say("web-notes-taken")),
      },
    ...(context.choices?.() ?? []),
    { label: say("web-copy-position"), action: copyPosition },
    { label: say("web-colors"), action: () => player.act(toggleColors), isOn: wording.inColors },
    {
      label: say("web-restart"),
      action: () => player.act(() => game.moveTo(game.start), say("web-restarted")),
    },
    { label: say("web-solution"), action: () => confirmSolution(player) },
  ];
  openMenu(
    say("web-more"),
    choices.flatMap((choice) => choice || []),
  );
}

/**
 * A game on a shelf: its board, its name and how far it has got.
 * @param {import("./game.js").Game} game
 * @param {string} name
 * @param {() => unknown} open
 */
export function gameCard(game, name, open, detail = "") {
  const progress = game.board.isGivenAway
    ? say("web-given-away")
    : game.isPlayed && say("web-progress", { number: Math.floor(100 * game.progress) });
  const small = [progress, detail].filter(Boolean).join(" · ");
  return button(
    [thumbnail(game.givens, game.board), make("span", {}, name), small && make("small", {}, small)],
    open,
  );
}
