// The page that `render` writes.

import assert from "node:assert/strict";

import { EASY, HARD, MARKUP, everywhere, inChromium, pageOf } from "./harness.js";
import { testHints, testMoves } from "./playing.js";

const pages = {};
const several = pageOf(["render", "--to", "html"], `${HARD}\n${EASY} # ${MARKUP}\n`);

const addressOf = (puzzle) => (pages[puzzle] ??= pageOf(["render", "--to", "html", puzzle]));

testHints(addressOf);
testMoves(addressOf);

everywhere("a page of several reopens at her last game, and its thumbnails show progress", async (user) => {
  await user.open(several);
  assert.ok(await user.hasInView("header button"));
  await user.tap("Puzzles", "2.");
  await user.write("r1c3=4");
  await user.open(several);
  assert.equal(await user.digits(), `534${EASY.slice(3)}`);
  await user.tap("Puzzles");
  await user.sees("1% filled");
  await user.sees(MARKUP);
  assert.equal(await user.count("dialog .placed"), 1);
  assert.equal(await user.count("#leak"), 0);
  await user.checkAccess();
});

inChromium("several puzzles print as sheets", async (user) => {
  await user.open(several);
  await user.page.emulateMediaType("print");
  const heights = await user.page.$$eval("#screen, .print", (all) =>
    all.map((it) => it.getBoundingClientRect().height > 0),
  );
  assert.deepEqual(heights.slice(0, 2), [false, true]);
});

inChromium("a palette's colours are named, and a repeat shows over them", async (user) => {
  await user.open(pageOf(["render", "--to", "html", "--palette", "colorblind", EASY]));
  await user.tap("5 sky");
  assert.deepEqual((await user.board()).faults, ["r1c1", "r1c3"]);
  const isOver = (board) =>
    board.querySelector(".cells").compareDocumentPosition(board.querySelector(".fault")) ===
    Node.DOCUMENT_POSITION_FOLLOWING;
  assert.ok(await user.page.$eval(".board", isOver));
});
