// The app as a coach: no digit or mark changes but as the screen says.

import assert from "node:assert/strict";

import { UNDER_WAY, everywhere, inEachBrowser, record, serveApp } from "./harness.js";
import { random } from "./playing.js";
import { parse } from "./user.js";

const { url } = await serveApp();
const address = `${url}#${new URLSearchParams(UNDER_WAY)}`;
const { solution } = record("solve", UNDER_WAY.puzzle);
const marksIn = async (user, code) => (await user.board()).marks[parse(code).cell];
const digitIn = async (user, code) => (await user.digits())[parse(code).cell];

everywhere("the pencil makes notes whatever a hint shows", async (user) => {
  await user.open(address);
  await user.wholeHint();
  await user.select("r2c6");
  await user.tap("Pencil", "1", "9");
  assert.equal(await marksIn(user, "r2c6"), "19");
  await user.press("Escape", "c");
  await user.sees("No mistakes so far.");
  assert.equal(await user.count(".cells .note"), 2);
});

inEachBrowser("applying a hint leaves notes that agree with it", async (user) => {
  await user.open(address);
  for (const fact of ["r2c5=1", "r2c5=2", "r2c5=4"]) await user.pencil(fact);
  await user.wholeHint();
  await user.press("a", "Escape");
  assert.equal(await marksIn(user, "r2c5"), "12");
});

inEachBrowser("Why? calls each wrong digit wrong, and Apply takes it out", async (user) => {
  await user.open(address);
  for (const fact of ["r2c5=4", "r9c4=4"]) await user.write(fact);
  for (const cell of ["r9c4", "r2c5"]) {
    await user.press("Escape");
    await user.select(cell);
    await user.tap("Why?");
    await user.sees(`${cell} is not 4.`);
  }
  await user.tap("Apply");
  assert.deepEqual([await digitIn(user, "r2c5"), (await user.board()).faults], [".", []]);
  await user.press("c");
  await user.sees("No mistakes so far.");
});

everywhere("Why? neither hides nor erases her right digit", async (user) => {
  const fact = `r2c5=${solution[13]}`;
  await user.open(address);
  await user.write(fact);
  await user.tap("Why?");
  await user.sees(`r2c5 is ${fact[5]}.`);
  assert.equal(await digitIn(user, fact), fact[5]);
  await user.write(fact);
  assert.equal(await digitIn(user, fact), fact[5]);
  assert.equal(await user.count(".cells .faded"), 0);
});

inEachBrowser("Show where has the place of an easier step too, and Candidates leaves it", async (user) => {
  await user.open(
    `${url}#puzzle=6.8.15.3.3.5.9..6..2..3.8.545....18..865413...31....54..3...52.57..6.9.....95...3`,
  );
  await user.tap("Hint", "Show where");
  await user.sees("First, Skyscraper");
  await user.sees("Then ALS-XZ");
  await user.select("r1c2");
  await user.tap("Candidates");
  assert.equal(await user.count(".overlay .place"), 2);
  assert.equal(await user.count(".card"), 1);
});

/** Her board as it is stored, as a set of `r1c2=5`, `r1c2-5` for a strike and `r1c2?5` for a note, and what she is told. */
function look() {
  const key = Object.keys(localStorage).find((each) => each.startsWith("whydoku2"));
  const { digits, notes = "", struck = "", full } = JSON.parse(localStorage[key]).board;
  const listed = (list, sign) =>
    (list.match(/\d{3}/g) ?? []).map(([digit, r, c]) => `r${r}c${c}${sign}${digit}`);
  const written = [...digits].flatMap((it, at) =>
    it === "." ? [] : `r${Math.floor(at / 9) + 1}c${(at % 9) + 1}=${it}`,
  );
  const text = (selector) => document.querySelector(selector)?.textContent.replaceAll("\u00a0", " ") ?? "";
  return {
    facts: [...written, ...listed(struck, "-"), ...listed(notes, "?"), ...(full ? ["full"] : [])],
    cell: document.querySelector("[aria-selected=true]").ariaLabel.slice(0, 4),
    pencil: text(".modes button:nth-child(2)"),
    status: text(".status"),
    card: text(".card"),
  };
}

/** The facts of a text such as `r1c2 = 5; r5c5, r5c6 ≠ 2, 3`. */
const factsIn = (text) =>
  [...text.matchAll(/((?:r\dc\d(?:, )?)+) ([=≠]) ((?:\d(?:, )?)+)/g)].flatMap(([, cells, sign, digits]) =>
    cells
      .split(", ")
      .flatMap((cell) => digits.split(", ").map((it) => cell + (sign === "=" ? "=" : "-") + it)),
  );

inEachBrowser(
  "in random sequences nothing changes but as the screen says, and only her moves are blamed",
  async (user) => {
    const next = random(31);
    const pick = (items) => items[Math.floor(next() * items.length)];
    const isTrue = (fact) => (solution[parse(fact).cell] === fact[5]) === (fact[4] === "=");
    const [hers, past, met] = [new Set(), [], new Set()];
    await user.open(address);
    await user.write(`r1c1=${solution[0]}`);
    let before = await user.page.evaluate(look);
    for (let turn = 0; turn < 260; turn++) {
      const deed = pick("move move move write pencil pencil erase h h h h a a a w f u Escape".split(" "));
      const digit = next() < 0.6 ? solution[parse(before.cell).cell] : pick([..."123456789"]);
      const keys = {
        move: pick(["ArrowRight", "ArrowDown"]),
        write: `Digit${digit}`,
        pencil: `Shift+Digit${digit}`,
        erase: "Delete",
      };
      if (deed === "u" && past.length === 0) continue;
      await user.page.evaluate(() => document.activeElement.blur());
      await user.press(keys[deed] ?? deed);
      await user.page.$$eval(
        "dialog[open] .menu button",
        (all, share) => all[Math.floor(share * all.length)]?.click(),
        next(),
      );
      await user.answered();
      const after = await user.page.evaluate(look);
      const added = after.facts.filter((fact) => !before.facts.includes(fact));
      const removed = before.facts.filter((fact) => !after.facts.includes(fact));
      const [changed, { cell }] = [[...added, ...removed], before];
      const isAllowed = {
        write: (fact) => fact.startsWith(`${cell}=`) && (removed.includes(fact) || fact[5] === digit),
        pencil: (fact) =>
          fact === `${cell}${before.pencil === "Strike" ? "-" : "?"}${digit}` ||
          (fact === `${cell}-${digit}` && after.status.includes("is back")),
        erase: (fact) => fact.startsWith(cell) && removed.includes(fact),
        f: (fact) => fact === "full",
        a: (fact) =>
          added.includes(fact)
            ? isTrue(fact) && factsIn(after.status).includes(fact)
            : !isTrue(fact) && hers.has(fact),
        u: () => true,
      }[deed];
      const story = JSON.stringify({ turn, deed, digit, cell, added, removed, status: after.status });
      assert.ok(
        changed.every((fact) => isAllowed?.(fact)),
        story,
      );
      if (deed === "u") assert.deepEqual(after.facts, past.pop(), story);
      else if (changed.length > 0) past.push(before.facts);
      if (deed === "write" || deed === "pencil") added.forEach((fact) => hers.add(fact));
      for (const blamed of after.status
        .match(/(Wrong:|struck out in) [rc\d, ]+\./g)
        ?.join()
        .match(/r\dc\d/g) ?? []) {
        const isAtFault = (fact) =>
          fact.startsWith(blamed) && hers.has(fact) && fact[4] !== "?" && !isTrue(fact);
        assert.ok(after.facts.some(isAtFault), story);
        met.add("blame");
      }
      if (changed.length > 0) met.add(deed);
      before = after;
    }
    assert.deepEqual([...met].sort(), ["a", "blame", "erase", "f", "pencil", "u", "write"]);
  },
);
