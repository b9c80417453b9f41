// The app keeps her work, and her place.

import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";

import { EASY, HARD, STUCK, UNDER_WAY, fileOf, inEachBrowser, serveApp } from "./harness.js";

const { url } = await serveApp();
const follow = (user, hash) => user.page.evaluate((it) => (location.hash = it), hash);
const choose = async (user, file) => (await user.page.$("input[type=file]")).uploadFile(file);

inEachBrowser("her games are those that she played, each with its kind, level and progress", async (user) => {
  await user.open(url);
  await user.page.evaluate(() => (navigator.storage.persist = async () => (window.isAsked = true)));
  for (const puzzle of [EASY, HARD, STUCK]) {
    await follow(user, `puzzle=${puzzle}`);
    await user.until(
      (line) => document.querySelectorAll(".cells .given").length === line.replaceAll(".", "").length,
      puzzle,
    );
    await user.press(puzzle === EASY ? "Digit4" : "f");
  }
  assert.ok(await user.page.evaluate(() => window.isAsked), "the browser is asked to keep its storage");
  await user.tap("Back");
  await user.sees("Classic · Easy");
  await user.sees("1% filled");
  assert.equal(await user.count(".shelf li"), 1);
});

inEachBrowser("a deleted game stays deleted after the browser's Back", async (user) => {
  await user.open(`${url}#puzzle=${EASY}`);
  await user.write("r1c3=4");
  await follow(user, "");
  await user.tap("Delete", "Delete the game");
  await user.until(() => !document.querySelector(".shelf"));
  await user.page.evaluate(() => history.back());
  await user.sees("no longer among your games");
  assert.deepEqual([await user.stored(), await user.count(".shelf, .desk")], [[], 0]);
});

inEachBrowser("games are exported and imported, and neither side loses a move", async (user) => {
  await user.open(`${url}#puzzle=${EASY}`);
  await user.write("r1c3=4");
  await user.tap("Back");
  await user.page.evaluate(() => {
    URL.createObjectURL = (blob) => (window.exported = blob) && "";
    HTMLAnchorElement.prototype.click = () => {};
  });
  await user.tap("Export games");
  const file = fileOf("games.json", await user.until(() => window.exported?.text()));
  await user.page.evaluate(() => localStorage.clear());
  await user.open(`${url}#puzzle=${EASY}`);
  await user.write("r1c4=6");
  await user.open(url);
  await choose(user, file);
  await user.sees("Games imported: 1 of 1.");
  await user.open(`${url}#puzzle=${EASY}`);
  assert.equal((await user.digits()).slice(0, 4), "53.6");
  await user.press("r");
  assert.equal((await user.digits()).slice(0, 4), "534.");
  await user.open(url);
  await choose(user, fileOf("games.json", '{"whydoku": "games", "version": 2, "games": {}}'));
  await user.sees("from a newer version");
});

inEachBrowser("a stored file of games opens, with a killer's game of version 3", async (user) => {
  await user.open(url);
  await choose(user, fileURLToPath(new URL("fixtures/exported-games-1.json", import.meta.url)));
  await user.sees("Games imported: 1 of 1.");
  await user.tapOn("", ".shelf button");
  await user.find("Rules");
  assert.equal(await user.digits(), "1...............");
});

inEachBrowser("typed rows and her place outlast going back and a reload", async (user) => {
  await user.open(url);
  await user.tap("Type it in");
  await user.find("Blank");
  await user.page.keyboard.type(EASY.slice(0, 27));
  await user.tap("Back", "Type it in");
  await user.find("Blank");
  await user.reload();
  await user.page.keyboard.type("8");
  assert.equal(await user.digits(), EASY.slice(0, 28).padEnd(81, "."));
});

inEachBrowser("its own link is pasted, outlasts a chat, and may have a + in it", async (user) => {
  const link = `${url}#${new URLSearchParams(UNDER_WAY)}`;
  await user.open(link.replace(/\.+$/, ""));
  assert.equal(await user.digits(), UNDER_WAY.digits);
  assert.match(await user.copied("More", "Share", "Link"), /\w$/);
  await user.open(url);
  await user.paste(`Look: ${link}`);
  await user.find("Hint");
  assert.equal(await user.digits(), UNDER_WAY.digits);
  await user.open(`${url}#puzzle=53+4+6${EASY.slice(4)}`);
  await user.find("r1c4, 6", "[role=gridcell]");
  assert.equal(await user.count(".cells .placed"), 2);
});

inEachBrowser(
  "the corner marks of sudoku.coach, and marks in a few cells, open as her notes",
  async (user) => {
    const masks = Array(81).fill(0).with(2, 0b110).with(3, 0b1000100).join("-");
    for (const field of ["userBoxCandidates", "userCellCandidates"]) {
      await user.open(url);
      await user.paste(
        JSON.stringify({ gridSize: 9, givenDigits: EASY.replaceAll(".", "0"), [field]: masks }),
      );
      await user.find("Hint");
      assert.deepEqual((await user.board()).marks.filter(Boolean), ["12", "26"]);
      assert.equal(await user.count(".cells .note"), 4);
    }
  },
);

inEachBrowser("Back from a puzzle of a file returns to the list as it was", async (user) => {
  await user.open(url);
  await choose(user, fileOf("many.txt", `${EASY}\n`.repeat(60)));
  await user.tap("More", "55:");
  await user.find("Hint");
  await user.tap("Back");
  await user.sees("60 puzzles");
  assert.ok(await user.hasInView(".shelf li:nth-child(55) span"));
});
