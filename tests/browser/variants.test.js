// Variants and other sizes, in the app and in the pages.

import assert from "node:assert/strict";

import { KILLER, SMALL_KILLER, everywhere, inEachBrowser, pageOf, record, serveApp } from "./harness.js";

const { url } = await serveApp();
const addressOf = (puzzle) => `${url}#${new URLSearchParams({ puzzle })}`;

async function playByHints(user) {
  while ((await user.count(".solved")) === 0) {
    if ((await user.count(".card")) === 0) await user.wholeHint();
    await user.press("a");
  }
}

everywhere("a killer shows its rules and its combinations, and is hinted, saved and shared", async (user) => {
  const [first] = record("solve", KILLER).solution;
  await user.open(url);
  await user.paste(KILLER);
  await user.tap("Rules");
  assert.match(await user.text("dialog"), /cage/i);
  await user.tap("Close");
  await user.select("r1c1");
  await user.sees("Cage of 11: 2+9, 3+8, 4+7, 5+6");
  await user.write(`r1c1=${first}`);
  await user.write("r2c1=1");
  assert.deepEqual((await user.board()).faults, ["r1c1", "r2c1"]);
  await user.press("Delete");
  await user.wholeHint();
  assert.ok((await user.count(".overlay *")) > 0);
  await user.checkAccess();
  await user.tap("Apply");
  await user.press("Escape");
  const [board, link] = [await user.board(), await user.copied("More", "Share", "Link")];
  assert.deepEqual(
    record("solve", await user.copied("More", "Share", "f-puzzles")).rules,
    record("solve", KILLER).rules,
  );
  await user.tap("Back");
  await user.sees("Killer");
  await user.tapOn("", ".shelf button");
  await user.find("Hint");
  assert.deepEqual(await user.board(), board);
  await user.page.evaluate(() => localStorage.clear());
  await user.open(link);
  assert.deepEqual(await user.board(), board);
});

inEachBrowser(
  "a 6×6 is made, its marks follow its rules, and it has Why? and a walkthrough",
  async (user) => {
    await user.open(url);
    await user.tap("Variants", "6×6", "Diagonals", "Any level");
    await user.find("Hint");
    assert.deepEqual([await user.count("[role=gridcell]"), await user.count(".keypad button")], [36, 7]);
    const { solution, steps } = record(
      "explain",
      "--fields",
      "+board",
      await user.copied("More", "Copy position"),
    );
    await user.tap("Candidates");
    const { marks, digits } = await user.board();
    assert.deepEqual(
      marks.map((set, at) => set || digits[at]),
      steps[0].board.match(/.{9}/g).map((set) => set.replace(/\D/g, "")),
    );
    await user.tap("Why?", "What goes here?");
    await user.sees(` is ${solution[digits.indexOf(".")]}.`);
    await user.tap("Close", "More", "Walkthrough");
    await user.sees("Step 1 of");
    await user.find("Rules");
    await user.press("End");
    assert.equal(await user.digits(), solution);
  },
);

everywhere("a killer is entered by dragging out its cages", async (user) => {
  const { rules, solution } = record("solve", SMALL_KILLER);
  await user.open(url);
  await user.tap("Type it in", "Rules", "4×4", "Done");
  await user.until(() => document.querySelectorAll("[role=gridcell]").length === 16);
  await user.tap("Cages");
  for (const { cells, sum } of rules) {
    await user.drag(cells);
    if (cells === rules[1].cells) {
      await user.tap("Play");
      await user.sees("Is a cage or a sum missing?");
      assert.equal((await user.board()).faults.length, 16 - rules[0].cells.length);
    }
    await user.page.keyboard.type(String(sum));
  }
  await user.sees("40 of 40");
  await user.checkAccess();
  await user.reload();
  await user.tap("Play");
  await user.find("Hint");
  await playByHints(user);
  assert.equal(await user.digits(), solution);
});

inEachBrowser(
  "a jigsaw is entered with a rule of the whole grid, and half of one is refused",
  async (user) => {
    const puzzle = record("generate", "--size", "4", "--rules", "jigsaw", "--seed", "1");
    const [first, ...others] = puzzle.rules[0].regions;
    await user.open(url);
    await user.tap("Type it in", "Rules", "4×4", "Non-consecutive", "Done");
    await user.until(() => document.querySelectorAll("[role=gridcell]").length === 16);
    await user.page.keyboard.type("12");
    assert.deepEqual((await user.board()).faults, ["r1c1", "r1c2"]);
    await user.tap("Rules", "Non-consecutive", "Done");
    await user.until(() => !document.querySelector("[aria-invalid=true]"));
    await user.page.keyboard.type(puzzle.puzzle);
    await user.tap("Regions");
    await user.drag(first);
    await user.tap("Play");
    await user.until(() => !/Drag over/.test(document.querySelector(".status").textContent));
    for (const cells of others) await user.drag(cells);
    await user.tap("Play");
    await user.find("Hint");
    assert.deepEqual(record("solve", await user.copied("More", "Copy position")).rules, puzzle.rules);
  },
);

inEachBrowser("the lesson of a variant's technique has that variant's board", async (user) => {
  await user.open(`${url}#learn=innie`);
  assert.equal(await user.count(".cells .mark"), 1, "a step that needs no candidates shows just its own");
  await user.tap("Rules");
  assert.match(await user.text("dialog"), /cage/i);
});

inEachBrowser("the pages draw, play and walk through a variant", async (user) => {
  const { solution } = record("solve", SMALL_KILLER);
  await user.open(pageOf(["render", "--to", "html", SMALL_KILLER]));
  await user.find("Rules");
  await playByHints(user);
  assert.equal(await user.digits(), solution);
  await user.open(pageOf(["explain", "--format", "html", SMALL_KILLER]));
  await user.find("Rules");
  await user.press("End");
  assert.equal(await user.digits(), solution);
  await user.open(addressOf(SMALL_KILLER));
  assert.equal(await user.digits(), ".".repeat(16));
});
