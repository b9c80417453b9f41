// The app's lessons and exercises.

import assert from "node:assert/strict";

import { everywhere, inEachBrowser, record, serveApp } from "./harness.js";

const { url } = await serveApp();
const made = record("generate", "--exercise", "x-wing", "--seed", "3");
const exercise = `${url}#${new URLSearchParams({ start: made.position, practice: "x-wing" })}`;

everywhere("a lesson is searched for, and going back keeps her place", async (user) => {
  await user.open(url);
  await user.tap("Techniques", "XY-Chain");
  await user.sees(record("techniques", "xy-chain").rule);
  await user.checkAccess();
  await user.tap("Back");
  await user.sees("Easiest first");
  assert.ok((await user.page.evaluate(() => scrollY)) > 500);
  assert.match(await user.text("main"), /X-Wing.*Innie/s, "the lessons of variants come last");
  await user.page.type("input[type=search]", "xwing");
  await user.checkAccess();
  const found = await user.text("main");
  assert.ok(found.includes("X-Wing") && !found.includes("Naked Pair"), found);
  await user.tap("X-Wing");
  await user.find("Practise");
  assert.equal((await user.count(".overlay .removal")) > 0, true);
  await user.tap("Back");
  await user.sees("Easiest first");
  assert.equal(await user.text("main"), found);
});

inEachBrowser("a printed lesson has its words and its key", async (user) => {
  const { rule, step } = record("techniques", "x-wing");
  await user.open(`${url}#learn=x-wing`);
  await user.print();
  for (const words of [rule, step.text, "eliminated"]) await user.sees(words);
  assert.ok(await user.page.$eval(".card .body", (body) => body.scrollHeight <= body.clientHeight + 1));
});

inEachBrowser("an exercise's hint is its technique, and Another is always there", async (user) => {
  await user.open(`${url}#learn=x-wing`);
  await user.tap("Practise");
  await user.sees("Find this and make its move: X-Wing.");
  const first = await user.digits();
  await user.tap("Another");
  await user.until((line) => !decodeURIComponent(location.hash).replaceAll("+", "").includes(line), first);
  await user.open(exercise);
  await user.wholeHint();
  assert.match(await user.text(".card h2"), /^X-Wing/);
  await user.tap("Apply");
  await user.sees(verdictOn(made.steps[0].eliminations));
});

const verdictOn = (moves) =>
  record("hint", "--exercise", "x-wing", "--moves", moves.join(), "--reveal", "nudge", made.position).attempt
    .text;

inEachBrowser(
  "each try gets a verdict, and an exercise reopens with its task but is no game",
  async (user) => {
    const { eliminations } = made.steps[0];
    const wrong = `${eliminations[0].slice(0, 5)}${made.solution[(eliminations[0][1] - 1) * 9 + (eliminations[0][3] - 1)]}`;
    await user.open(exercise);
    await user.pencil(wrong);
    await user.sees(verdictOn([wrong]));
    await user.press("u");
    await user.sees("Find this and make its move: X-Wing.");
    for (const [at, fact] of eliminations.entries()) {
      await user.pencil(fact);
      await user.reload();
      await user.sees(verdictOn(eliminations.slice(0, at + 1)));
    }
    await user.find("Another");
    assert.deepEqual(await user.stored(), []);
  },
);
