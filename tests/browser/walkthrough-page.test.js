// The page that `explain` writes.

import assert from "node:assert/strict";

import {
  EASY,
  HARD,
  MARKUP,
  MONSTER,
  everywhere,
  inChromium,
  inEachBrowser,
  pageOf,
  record,
} from "./harness.js";
import { parse } from "./user.js";

const page = pageOf(["explain", "--format", "html", HARD]);
const { steps, solution, rating } = record("explain", "--fields", "+board", HARD);
const seesStep = (user, index) => user.sees(`Step ${index + 1} of ${steps.length}`);

inEachBrowser("each step has the board and the words of explain", async (user) => {
  await user.open(page);
  for (const step of steps) {
    const { digits, marks } = await user.board();
    assert.deepEqual(
      marks.map((set, cell) => set || digits[cell]),
      step.board.match(/.{9}/g).map((set) => set.replace(/\D|0/g, "")),
    );
    assert.equal(await user.text(".card .body p"), step.text);
    await user.press("ArrowRight");
  }
  assert.equal(await user.digits(), solution);
  await user.sees("the puzzle is solved");
});

everywhere(
  "buttons and the list move, the hardest step is found, and a bookmark names its step",
  async (user) => {
    await user.open(page);
    await user.tap("Next", "Skip singles");
    await seesStep(
      user,
      steps.findIndex((step, index) => index > 1 && step.eliminations.length > 0),
    );
    await user.tap("Hardest");
    const hardest = steps.findIndex((step) => step.rating === rating);
    await user.reload();
    await seesStep(user, hardest);
    assert.ok((await user.page.title()).startsWith(`Step ${hardest + 1}: ${steps[hardest].name}`));
    assert.ok(await user.hasInView(".board", ".card", ".bar"));
    await user.checkAccess();
    if (user.isOnPhone) await user.tap("Steps");
    assert.equal(await user.text(".steps [aria-current=true] b"), rating.toFixed(1));
    await user.doubleTap("3. ");
    await seesStep(user, 2);
    assert.equal(await user.count("dialog"), 0);
  },
);

const { steps: hardSteps } = record("explain", "--fields", "+branches,-proof", MONSTER);
const netPage = pageOf(["explain", "--format", "html", MONSTER]);

everywhere("a long net is followed line by line, and its words point at their cells", async (user) => {
  const index = hardSteps.findIndex((step) => step.cases?.length > 15);
  const { cases } = hardSteps[index];
  await user.open(`${netPage}#step=${index + 1}`);
  await user.tap("Next line", "Next line");
  assert.equal(await user.text(".lines [aria-current]"), cases[1].trim());
  const badges = await user.page.$$eval(
    ".overlay .badge",
    (all) =>
      all
        .map((it) => it.getAttribute("d"))
        .join("")
        .split("M").length - 1,
  );
  assert.ok(badges > 0 && badges < 15, `${badges} badges`);
  assert.ok((await user.count(".overlay .link")) > 0);

  const name = /r\dc\d/.exec(cases[1])[0];
  await user.tapOn(name, ".lines [aria-current] .mention");
  const { x, y } = await user.page.$eval(".pointing .pointed", (it) => ({
    x: it.getBBox().x,
    y: it.getBBox().y,
  }));
  assert.equal(Math.floor(y / 60) * 9 + Math.floor(x / 60), parse(name).cell);

  await user.press("End", "End");
  await user.sees(`Line ${cases.length} of ${cases.length}`);
  await user.sees(`Step ${index + 1} of`);
  assert.ok(await user.hasInView(".board", ".card", ".stepper"));
});

inEachBrowser(
  "a case opens with its supposition alone, and a line draws true and false apart",
  async (user) => {
    const index = hardSteps.findIndex((step) => step.cases?.length > 30 && /^Suppose/.test(step.cases[0]));
    const styles = () => user.page.$$eval(".overlay *", (all) => all.map((it) => it.getAttribute("class")));
    await user.open(`${netPage}#step=${index + 1}`);
    await user.tap("Next line");
    assert.match((await styles()).join(), /^badge (assumed|denied)$/);
    await user.tap("Next line");
    const drawn = await styles();
    assert.ok(drawn.includes("badge primary") && drawn.length < 12, drawn.join());
    assert.ok((await user.count(".card .samples li")) >= 3);
  },
);

everywhere("a long reason has its conclusion in view, and a cue to scroll", async (user) => {
  await user.open(`${netPage}#step=${hardSteps.findIndex((step) => step.cases?.length > 30) + 1}`);
  await user.until(() => document.querySelector(".has-more > .icon")?.checkVisibility());
  const isWithin = (body) =>
    body.querySelector(".effect").getBoundingClientRect().bottom <= body.getBoundingClientRect().bottom + 2;
  assert.ok(await user.page.$eval(".card .body", isWithin));
  await user.page.$eval(".card .body", (body) => body.scrollTo(0, body.scrollHeight));
  await user.until(() => !document.querySelector(".has-more"));
});

inEachBrowser(
  "paper has every step, with a board and a key under the heading of each that is not a single",
  async (user) => {
    await user.open(page);
    await user.print();
    assert.ok((await user.text("body")).includes(steps.at(-1).text));
    const patterns = steps.filter((step) => step.eliminations.length > 0).length;
    assert.equal(await user.count(".on-paper .board"), 2 + patterns);
    assert.equal(await user.count(".on-paper h3 + .board + .samples:has(li)"), patterns);
  },
);

inChromium("without scripts the steps can still be read", async (user) => {
  await user.page.setJavaScriptEnabled(false);
  await user.page.goto(page);
  const text = await user.page.evaluate(() => document.body.innerText);
  for (const step of steps) assert.ok(text.includes(step.text), step.text);
});

inEachBrowser("a menu chooses among several puzzles, whose labels stay text", async (user) => {
  await user.open(
    pageOf(["explain", "--format", "html", "--notation", "a1"], `${HARD}\n${EASY} # ${MARKUP}\n`),
  );
  await user.page.select("header select", `Puzzle 2 (${MARKUP})`);
  assert.equal(await user.digits(), EASY);
  assert.equal(await user.text("h1"), `Puzzle 2 (${MARKUP})`);
  assert.match(await user.text(".card .effect"), /^[A-I]\d = \d$/);
  assert.equal(await user.count("#leak"), 0);
});
