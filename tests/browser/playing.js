// What holds of a game wherever it is played: in the app, and in a page.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

import {
  EASY,
  EASY_SOLUTION,
  HARD,
  STUCK,
  everywhere,
  inChromium,
  inEachBrowser,
  record,
} from "./harness.js";
import { parse } from "./user.js";

const fixture = (version) =>
  JSON.parse(readFileSync(new URL(`fixtures/saved-game-${version}.json`, import.meta.url)));
const codeOf = (cell) => `r${Math.floor(cell / 9) + 1}c${(cell % 9) + 1}`;
const store = (user, { key, value }) =>
  user.page.evaluate(
    (...item) => (localStorage.clear(), localStorage.setItem(...item)),
    key,
    JSON.stringify(value),
  );

/** Numbers from 0 to 1, the same for the same seed. */
export function random(seed) {
  return () => (seed = (seed * 48271) % 2147483647) / 2147483647;
}

/** A game of `puzzle` with some right digits in no order, some true strikes, and notes that may be anything. */
function randomSave(puzzle, solution, next) {
  const share = next() / 3;
  const digits = [...puzzle]
    .map((given, cell) => (given === "." && next() < share ? solution[cell] : given))
    .join("");
  const empty = [...digits].flatMap((digit, cell) => (digit === "." ? cell : []));
  const some = (isAllowed) =>
    empty
      .flatMap((cell) =>
        [..."123456789"]
          .filter((digit) => next() < 0.06 && isAllowed(cell, digit))
          .map((digit) => digit + codeOf(cell).replace(/\D/g, "")),
      )
      .join(" ");
  const board = { digits, notes: some(() => true), struck: some((cell, digit) => digit !== solution[cell]) };
  return {
    key: `whydoku2:0000:x:${puzzle}::::`,
    value: { version: 2, time: 1, board, history: [], checkpoints: [] },
  };
}

/** Declares the tests of hints, given the address at which a puzzle is played. */
export function testHints(addressOf) {
  everywhere("a game is played by touch, and its hint and board are in view together", async (user) => {
    await user.open(addressOf(STUCK));
    await user.select("r1c2");
    await user.tap("Pencil", "1", "7", "Paint", "tint 2");
    assert.equal((await user.board()).marks[1], "17");
    assert.equal(await user.count(".board .paint-2"), 1);
    assert.ok(await user.hasInView(".board", ".keypad", ".pad .bar"));
    await user.checkAccess();

    await user.tap("Hint");
    await user.sees("Look for:");
    assert.equal(await user.count(".overlay *"), 0);
    await user.tap("Show where");
    assert.ok((await user.count(".overlay *")) > 0);
    assert.equal(await user.count(".overlay .removal, .overlay .placement"), 0);
    await user.tap("Show the step");
    assert.equal(await user.count(".overlay .removal"), 1);
    assert.ok(await user.hasInView(".board", ".card", ".card .body p"));
    await user.checkAccess();

    await user.tap("Key");
    for (const words of ["eliminated", "A rating says", "Boxes are numbered"]) await user.sees(words);
    assert.ok((await user.count("dialog .samples svg")) >= 2);
    await user.checkAccess();
  });

  everywhere("a double tap is one action", async (user) => {
    await user.open(addressOf(EASY));
    await user.doubleTap("Hint");
    await user.find("Show where");
    await user.tap("Show where", "Show the step");
    await user.doubleTap("Apply");
    const once = await user.digits();
    assert.equal([...once].filter((digit, cell) => digit !== EASY[cell]).length, 1);
    assert.equal(await user.count(".card"), 0);
    await user.wholeHint();
    await user.doubleTap("Close");
    assert.equal(await user.digits(), once);
  });

  inEachBrowser(
    "hints from random positions with partial marks are about her board, an open single first",
    async (user) => {
      const [next, { solution }] = [random(19), record("solve", HARD)];
      const met = new Set();
      await user.open(addressOf(HARD));
      for (let round = 0; round < 8; round++) {
        const save = randomSave(HARD, solution, next);
        await store(user, save);
        await user.page.evaluate(() => dispatchEvent(new StorageEvent("storage")));
        await user.press("f");
        const { digits, marks } = await user.board();
        assert.equal(digits, save.value.board.digits);
        const [first] = record("steps", await user.copied("More", "Copy position")).steps;
        await user.wholeHint();
        assert.deepEqual((await user.board()).marks, marks, "the hint draws no candidate that she lacks");
        assert.equal(/Single|Full House/.test(await user.text(".card h2")), first.placements.length > 0);
        met.add(await user.text(".card .effect"));
        await user.press("a", "Escape", "c");
        await user.sees("No mistakes so far.");
        assert.notDeepEqual(await user.board(), { digits, marks, faults: [] });
      }
      assert.ok(met.size >= 4, [...met].join());
    },
  );

  inEachBrowser("hints alone finish a hard puzzle, which is marked on the board", async (user) => {
    await user.open(addressOf(STUCK));
    while ((await user.digits()).includes(".")) {
      if ((await user.count(".card")) === 0) await user.wholeHint();
      await user.press("a");
    }
    assert.equal(await user.digits(), record("solve", STUCK).solution);
    assert.equal(await user.text(".board .banner"), "Solved!");
    assert.ok(await user.hasInView(".board .banner"));
  });

  inEachBrowser("notes are no mistake, and are not copied as struck", async (user) => {
    await user.open(addressOf(EASY));
    await user.pencil("r1c3=2");
    await user.pencil("r2c2=2");
    assert.equal(await user.copied("More", "Copy position"), `:0000:x:${EASY}::::`);
    await user.wholeHint();
    assert.deepEqual((await user.board()).faults, []);
  });

  inEachBrowser(
    "a hint stays while she turns on candidates, and goes once she has struck by hand",
    async (user) => {
      await user.open(addressOf(STUCK));
      await user.wholeHint();
      const [, code, digit] = /(r\dc\d) ≠ (\d)/.exec(await user.text(".card .effect"));
      await user.select(code);
      await user.tap("Candidates", "Strike");
      assert.equal(await user.count(".overlay .removal"), 1);
      const before = (await user.board()).marks;
      await user.tap(digit);
      const { cell } = parse(code);
      assert.deepEqual((await user.board()).marks, before.with(cell, before[cell].replace(digit, "")));
      assert.equal(await user.count(".overlay .removal"), 0);
    },
  );

  inChromium("the dark is legible", async (user) => {
    await user.page.emulateMediaFeatures([{ name: "prefers-color-scheme", value: "dark" }]);
    await user.open(addressOf(STUCK));
    await user.wholeHint();
    assert.equal(
      await user.page.evaluate(() => getComputedStyle(document.body).backgroundColor),
      "rgb(20, 24, 31)",
    );
    await user.checkAccess();
  });

  inEachBrowser("in colours there is a key, and a hint and its legend name colours", async (user) => {
    await user.open(addressOf(STUCK));
    await user.tap("More", "Colours for digits");
    await user.sees("5 aqua");
    await user.wholeHint();
    const words = (await user.text(".card .body")).replace(/r\dc\d|(box|row|column) \d/g, "");
    assert.match(words, /red|blue|green|yellow|aqua|lime|pink|orange|magenta/);
    assert.doesNotMatch(words, /\d/);
    assert.equal(await user.count(".cells text"), 0);
    await user.checkAccess();
    await user.tap("Key");
    assert.equal(await user.count("dialog .colors li"), 9);
  });
}

/** Declares the tests that no hint has a part in. The code is the same everywhere, so one page will do. */
export function testMoves(addressOf) {
  inEachBrowser("a double tap on a digit, a note or Erase is one action", async (user) => {
    await user.open(addressOf(EASY));
    await user.tap("Pencil");
    await user.doubleTap("2");
    assert.equal((await user.board()).marks[2], "2");
    await user.tap("Digit");
    await user.doubleTap("4");
    assert.equal((await user.digits())[2], "4");
    await user.doubleTap("Erase");
    const { digits, marks } = await user.board();
    assert.deepEqual([digits, marks[2]], [EASY, "2"]);
  });

  inEachBrowser(
    "erasing a wrong digit leaves the marks as they were, and mistakes give nothing away",
    async (user) => {
      await user.open(addressOf(EASY));
      await user.tap("Candidates");
      const before = await user.board();
      await user.write("r1c3=2");
      assert.notDeepEqual((await user.board()).marks[11], before.marks[11]);
      await user.press("h");
      await user.sees("Wrong: r1c3.");
      assert.deepEqual((await user.board()).faults, ["r1c3"]);
      await user.press("Delete");
      assert.deepEqual(await user.board(), before);
      await user.pencil("r1c3-4");
      await user.press("h");
      await user.sees("Too much is struck out in r1c3.");
      await user.write("r1c3=5");
      assert.deepEqual((await user.board()).faults, ["r1c1", "r1c3"]);
    },
  );

  inEachBrowser("two tabs lose no move", async (user) => {
    await user.open(addressOf(EASY));
    const other = await user.otherTab();
    await other.open(addressOf(EASY));
    await other.write("r1c3=4");
    await user.page.bringToFront();
    await user.find("r1c3, 4", "[role=gridcell]");
    await user.write("r1c4=6");
    await other.page.bringToFront();
    await other.find("r1c4, 6", "[role=gridcell]");
    await other.reload();
    assert.equal(await other.digits(), `53467${EASY.slice(5)}`);
  });

  inEachBrowser(
    "a checkpoint is not used up, moves are undone and redone, and the solution asks first",
    async (user) => {
      await user.open(addressOf(EASY));
      await user.write("r1c3=4");
      await user.press("s");
      const saved = await user.digits();
      await user.write("r1c4=2");
      await user.press("r");
      assert.equal(await user.digits(), saved);
      await user.write("r1c4=6");
      await user.tap("More", "Restore checkpoint", "Checkpoint 1");
      assert.equal(await user.digits(), saved);
      await user.tap("Undo");
      assert.equal((await user.digits())[3], "6");
      await user.tap("Redo", "More", "Solution", "Keep playing");
      assert.equal(await user.digits(), saved);
      await user.tap("More", "Solution", "Show it");
      assert.equal(await user.digits(), EASY_SOLUTION);
      await user.sees("This is the solution.");
      assert.doesNotMatch(await user.text("body"), /Solved!/);
    },
  );

  inEachBrowser("keys work with Caps Lock, a number pad and AZERTY", async (user) => {
    await user.open(addressOf(EASY));
    const presses = [
      [{ key: "4", code: "Numpad4" }, "4", ""],
      [{ key: "U", code: "KeyU" }, ".", ""],
      [{ key: "2", code: "Digit2", shiftKey: true }, "2", ""],
      [{ key: "Z", code: "KeyW", ctrlKey: true }, ".", ""],
      [{ key: "&", code: "Digit1" }, "1", ""],
      [{ key: "0", code: "Numpad0" }, ".", ""],
      [{ key: "ArrowLeft", code: "Numpad4", modifierNumLock: true }, ".", "4"],
    ];
    for (const [event, ...expected] of presses) {
      await user.pressAs(event);
      const { digits, marks } = await user.board();
      assert.deepEqual([digits[2], marks[2]], expected, JSON.stringify(event));
    }
  });

  inEachBrowser("saved games of each version open, and a damaged one does not", async (user) => {
    await user.open(addressOf(EASY));
    for (const version of [1, 2]) {
      await store(user, fixture(version));
      await user.open(addressOf(EASY));
      const { digits, marks } = await user.board();
      assert.deepEqual([digits, marks[3]], [`534${EASY.slice(3)}`, "6"]);
      await user.press("u", "u");
      assert.equal(await user.digits(), EASY);
      await user.press("r");
      assert.equal(await user.digits(), digits);
    }
    const { key, value } = fixture(2);
    for (const damage of [
      { version: 3 },
      { board: { digits: HARD } },
      { board: { digits: EASY, notes: "<b>" } },
    ]) {
      await store(user, { key, value: { ...value, ...damage } });
      await user.open(addressOf(EASY));
      await user.sees("could not be read");
      assert.equal(await user.digits(), EASY);
    }
  });
}
