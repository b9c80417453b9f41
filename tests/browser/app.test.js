// The app, built and served.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

import {
  EASY,
  HARD,
  MARKUP,
  MONSTER,
  STUCK,
  everywhere,
  fileOf,
  inChromium,
  inEachBrowser,
  record,
  serve,
  serveApp,
  whydoku,
} from "./harness.js";
import { testHints } from "./playing.js";

const DIST = fileURLToPath(new URL("../../app/dist", import.meta.url));
const { url } = await serveApp();
const addressOf = (puzzle) => `${url}#${new URLSearchParams({ puzzle })}`;

testHints(addressOf);

everywhere("a new puzzle has the level asked for, and is kept", async (user) => {
  await user.open(url);
  await user.checkAccess();
  await user.tap("Medium");
  await user.find("Hint");
  assert.equal(record("grade", await user.digits()).level, "medium");
  await user.wholeHint();
  await user.press("a", "Escape", "f");
  const board = await user.board();
  await user.tap("Back");
  await user.sees("Your games");
  await user.checkAccess();
  await user.tapOn("", ".shelf button");
  await user.find("Hint");
  assert.deepEqual(await user.board(), board);
});

inEachBrowser("a new puzzle is chosen by time or by technique", async (user) => {
  await user.open(url);
  await user.tap("By time", "About 10 minutes");
  await user.find("Hint");
  assert.ok(Math.abs(record("grade", await user.digits()).minutes - 10) <= 2);
  await user.tap("Back", "By technique", "XY-Wing");
  await user.find("Hint");
  assert.ok(record("grade", await user.digits()).techniques["xy-wing"] > 0);
});

everywhere("a typed puzzle's faults are shown on their cells, and then it is played", async (user) => {
  await user.open(url);
  await user.tap("Type it in");
  await user.tap("5", "3", "1", "Blank");
  await user.page.keyboard.type(EASY.slice(4));
  await user.tap("Play");
  await user.sees("Look for a typo in r1c3.");
  assert.deepEqual((await user.board()).faults, ["r1c3"]);
  await user.checkAccess();
  await user.write("r1c3=0");
  await user.tap("Play");
  await user.find("Hint");
  assert.equal(await user.digits(), EASY);
});

inEachBrowser(
  "any format is pasted, with her digits; several solutions and nonsense are explained",
  async (user) => {
    await user.open(url);
    await user.paste(whydoku(["convert", "--to", "sudoku-coach", `:0000:x:53+4${EASY.slice(3)}:214:::`]));
    await user.find("r1c3, 4", "[role=gridcell]");
    assert.equal((await user.board()).marks[3], "6");
    await user.press("u");
    assert.equal(await user.digits(), EASY);
    await user.tap("Back");
    await user.paste(`..8...9.535...9..7...5.72...4.....31..67.........93........5......63...2.........`);
    await user.sees("more than one solution");
    assert.ok((await user.board()).faults.length >= 4);
    await user.tap("Back");
    await user.paste(EASY.slice(1));
    await user.sees("could not be read");
    assert.equal(await user.page.$eval("dialog textarea", (field) => field.value), EASY.slice(1));
  },
);

inEachBrowser("pasted marks that leave out much are taken for notes", async (user) => {
  await user.open(url);
  await user.paste(`:0000:x:${EASY}:413 113 614 916 416 816 917 417 817:::`);
  await user.find("Hint");
  assert.deepEqual((await user.board()).marks.slice(2, 4), ["2", "2"]);
  await user.wholeHint();
});

inEachBrowser("a file's puzzles are listed, damaged ones too, and their labels stay text", async (user) => {
  await user.open(url);
  const text = `\ufeff${EASY} # ${MARKUP}\r\n${HARD.slice(1)}\r\n${HARD}\r\n`;
  await (await user.page.$("input[type=file]")).uploadFile(fileOf("week.txt", Buffer.from(text, "utf16le")));
  await user.sees("3 puzzles");
  await user.sees("80");
  await user.tapOn("", ".shelf button");
  await user.find("Hint");
  assert.equal(await user.text("h1"), MARKUP);
  assert.equal(await user.count("#leak"), 0);
});

inEachBrowser("the address shares a position, and a link never loses a game", async (user) => {
  await user.open(addressOf(EASY));
  await user.write("r1c3=4");
  await user.pencil("r1c4=6");
  const [link, shared] = [await user.copied("More", "Share", "Link"), await user.board()];
  assert.equal(record("solve", await user.copied("More", "Share", "SudokuWiki")).puzzle, EASY);
  await user.write("r1c4=6");
  const later = await user.board();
  for (const _ of [1, 2]) {
    await user.open(link);
    assert.deepEqual(await user.board(), later, _);
  }
  await user.tap("Open it");
  assert.deepEqual(await user.board(), shared);
  await user.press("r");
  assert.deepEqual(await user.board(), later);
  await user.page.evaluate(() => localStorage.clear());
  await user.open(link);
  assert.deepEqual(await user.board(), shared);
});

inEachBrowser("a game of version 1 is among her games", async (user) => {
  const { key, value } = JSON.parse(readFileSync(new URL("fixtures/saved-game-1.json", import.meta.url)));
  await user.open(url);
  await user.page.evaluate((...item) => localStorage.setItem(...item), key, JSON.stringify(value));
  await user.reload();
  await user.tapOn("", ".shelf button");
  await user.find("r1c3, 4", "[role=gridcell]");
  await user.tap("Back", "Delete", "Delete the game");
  await user.until(() => !document.querySelector(".shelf") && localStorage.length === 0);
});

everywhere("why, the grade and the walkthrough start from her position", async (user) => {
  await user.open(addressOf(STUCK));
  const { solution, level, rating } = record("explain", STUCK);
  await user.select("r1c2");
  await user.tap("Why?", "What goes here?");
  await user.sees(`r1c2 is ${solution[1]}.`);
  await user.tap("Close");
  const wrong = [..."137"].find((digit) => digit !== solution[1]);
  await user.write(`r1c2=${wrong}`);
  await user.tap("Why?");
  await user.sees(`r1c2 is not ${wrong}.`);
  await user.write(`r1c2=${solution[1]}`);
  await user.tap("More", "Grade");
  await user.sees("Techniques that it takes");
  assert.match(await user.text("dialog .lead"), new RegExp(`${level} \\(${rating.toFixed(1)}\\)`, "i"));
  await user.tap("Close");
  const digits = await user.digits();
  await user.tap("More", "Walkthrough");
  await user.sees("Step 1 of");
  assert.equal(await user.digits(), digits);
  await user.checkAccess();
  await user.press("End");
  assert.equal(await user.digits(), solution);
  await user.tap("Back");
  await user.find("Hint");
  assert.equal(await user.digits(), digits);
});

inEachBrowser("a long call leaves the page alive, and can be called off", async (user) => {
  await user.open(addressOf(EASY));
  await user.page.evaluate((hash) => (location.hash = hash), `walk=${MONSTER}&short=yes&puzzle=${EASY}`);
  await user.sees("Thinking");
  await user.page.$eval("#screen main", (main) => (main.id = "before"));
  await user.tap("Cancel");
  await user.until(() => !document.querySelector("#before"));
  assert.equal(await user.digits(), EASY);
  await user.wholeHint();
});

inEachBrowser("it works offline once loaded", async (user) => {
  const server = await serveApp();
  await user.open(`${server.url}?offline`);
  await user.until(() => navigator.serviceWorker.controller !== null);
  await server.stop();
  await user.open(server.url);
  await user.tap("Easy");
  await user.find("Hint");
  await user.wholeHint();
});

inEachBrowser("a slow request says so before it starts", async (user) => {
  await user.open(url);
  assert.match(await user.text(".thirds button:nth-child(6)"), /Monster\s+may be slow/);
  await user.page.evaluate(
    (hash) => (location.hash = hash),
    `walk=${MONSTER}&short=yes&slow=yes&puzzle=${EASY}`,
  );
  await user.sees("This can take a minute");
});

inEachBrowser("a failed download of the engine is tried again", async (user) => {
  let failures = 1;
  const fail = (request, response) =>
    request.url.endsWith("whydoku.js") && failures-- > 0 && response.writeHead(503).end();
  await user.open(`${await serve(DIST, fail)}#puzzle=${EASY}`);
  await user.wholeHint();
  assert.ok(failures < 0);
  user.setting.troubles.length = 0;
});

inEachBrowser("a host may redirect /index.html", async (user) => {
  const redirect = (request, response) =>
    request.url === "/index.html" && response.writeHead(308, { location: "/" }).end();
  const host = await serve(DIST, redirect);
  await user.open(`${host}?offline`);
  await user.until(() => navigator.serviceWorker.controller !== null);
  await user.open(`${host}index.html`);
  await user.find("Easy");
});

inEachBrowser("no button breaks inside a word, in Spanish or Japanese", async (user) => {
  const brokenWords = () => {
    const segmenter = new Intl.Segmenter(document.documentElement.lang, { granularity: "word" });
    const texts = [...document.querySelectorAll("button, button *")].flatMap((it) => [...it.childNodes]);
    return texts
      .filter((node) => node instanceof Text)
      .flatMap((node) =>
        [...segmenter.segment(node.data)]
          .filter(({ segment, index }) => {
            const range = document.createRange();
            range.setStart(node, index);
            range.setEnd(node, index + segment.length);
            return (
              segment.trim() &&
              new Set([...range.getClientRects()].map((box) => Math.round(box.bottom / 8))).size > 1
            );
          })
          .map(({ segment }) => segment),
      );
  };
  await user.open(addressOf(EASY));
  await user.write("r1c3=4");
  for (const language of ["es", "ja"]) {
    await user.page.evaluate((code) => localStorage.setItem("whydoku-language", code), language);
    for (const address of [url, addressOf(EASY)]) {
      await user.open(address);
      if (address !== url) await user.tapOn("", ".pad .bar button:nth-child(3)");
      assert.deepEqual(await user.page.evaluate(brokenWords), []);
    }
  }
});

inEachBrowser("the app comes with the licences of its code", async (user) => {
  await user.open(url);
  assert.match(
    await user.page.$eval("main a", async (link) => (await fetch(link.href)).text()),
    /Apache License/,
  );
});

inChromium("it follows the browser's language, and keeps that of its switch", async (user) => {
  const languages = JSON.parse(readFileSync(new URL("../../app/dist/words.json", import.meta.url)));
  const [code, words] = Object.entries(languages).at(-1);
  const wish = (tags) => Object.defineProperty(navigator, "languages", { value: tags });
  await user.page.evaluateOnNewDocument(wish, ["tlh", `${code}-XX`, "en"]);
  await user.open(addressOf(EASY));
  await user.tap(words["web-hint"]);
  await user.sees(record("hint", "--lang", code, EASY).key.name);
  await user.page.select("header select", "en");
  await user.reload();
  await user.find("Hint");
  assert.equal(await user.page.evaluate(() => localStorage.getItem("whydoku-language")), "en");
});
