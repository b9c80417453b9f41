// The package as a user installs it, beside the program that WHYDOKU names.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { env, execPath } from "node:process";
import { after, test } from "node:test";
import { URL, fileURLToPath, pathToFileURL } from "node:url";

const PUZZLE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const GOLDEN_NUGGET =
  ".......39.....1..5..3.5.8....8.9...6.7...2...1..4.......9.8..5..2....6..4..7.....";

const root = fileURLToPath(new URL("..", import.meta.url));
const puzzles = ["hard", "expert", "extreme"].flatMap((name) =>
  readFileSync(join(root, `../../puzzles/${name}.txt`), "utf8").split("\n").slice(0, 4),
);

const folder = mkdtempSync(join(tmpdir(), "whydoku-"));
after(() => rmSync(folder, { recursive: true }));
const npm = (...words) => execFileSync("npm", [...words, "--silent"], { cwd: folder, encoding: "utf8" });
const archive = join(folder, npm("pack", root).trim());
writeFileSync(join(folder, "package.json"), '{"type": "module"}');
writeFileSync(join(folder, "user.js"), 'export * from "whydoku";');
npm("install", "--offline", archive);
const whydoku = await import(pathToFileURL(join(folder, "user.js")));

function program(words, input = []) {
  const options = { input: input.join("\n"), encoding: "utf8", maxBuffer: 2 ** 28 };
  const lines = execFileSync(env.WHYDOKU, [...words, "--format", "json"], options);
  return lines.trim().split("\n").map((line) => JSON.parse(line));
}

test("the archive stays under 2 MB", () => {
  assert.ok(statSync(archive).size < 2e6, `${statSync(archive).size} bytes`);
});

for (const name of ["solve", "grade", "explain", "hint", "steps"]) {
  test(`${name} gives the record of its command`, () => {
    const expected = program([name], puzzles).map((record) => ({ ...record, index: 1 }));
    assert.deepEqual(puzzles.map((puzzle) => whydoku[name](puzzle)), expected);
  });
}

test("options mean what the commands' do", () => {
  assert.deepEqual(
    whydoku.generate({ level: "hard", clues: [24, 30], count: 2, seed: 5 }),
    program(["generate", "--level=hard", "--clues=24..30", "--count=2", "--seed=5"]),
  );
  assert.deepEqual(
    [whydoku.why("r1c3=2", PUZZLE, { lang: "es" })],
    program(["why", "r1c3=2", PUZZLE, "--lang=es"]),
  );
  assert.deepEqual(whydoku.techniques("fish"), program(["techniques", "fish"]));
  const short = whydoku.explain(puzzles[0], { short: true });
  assert.equal(whydoku.verify(short, { fromGivens: true }).status, "ok");
  assert.match(whydoku.svg(PUZZLE, { step: 1 }), /^<svg/);
});

test("numbers, rows and a file's bytes are puzzles", () => {
  const cells = [...PUZZLE].map((cell) => Number(cell) || 0);
  const rows = PUZZLE.match(/.{9}/g);
  for (const puzzle of [cells, Uint8Array.from(cells), rows, rows.map((row) => [...row].map(Number))]) {
    assert.equal(whydoku.solve(puzzle).puzzle, PUZZLE);
  }
  const [record] = whydoku.read(Uint8Array.from(PUZZLE, (cell) => cell.charCodeAt(0)));
  assert.equal(whydoku.convert(record.puzzle, { to: "line" }), PUZZLE);
});

test("bad input throws, and leaves the module usable", () => {
  for (const bad of ["123", undefined, [1, 2], {}, "\ud800"]) {
    assert.throws(() => whydoku.grade(bad), whydoku.InputError);
  }
  assert.throws(() => whydoku.explain(PUZZLE, { shrot: true }), whydoku.OptionError);
  assert.equal(whydoku.grade(".".repeat(81)).status, "multiple");
  assert.equal(whydoku.grade(PUZZLE).rating, 1.2);
});

test("a long call stops at a timeout, at a callback's word, and when the callback throws", () => {
  let asked = 0;
  assert.equal(whydoku.grade(GOLDEN_NUGGET, { timeout: 0 }).status, "timeout");
  assert.equal(whydoku.grade(GOLDEN_NUGGET, { stop: () => ++asked > 100 }).status, "timeout");
  assert.equal(whydoku.generate({ rating: "11.5..", timeout: 0.1 }).status, "timeout");
  const stop = () => assert.fail("cancelled");
  assert.throws(() => whydoku.grade(GOLDEN_NUGGET, { stop }), /cancelled/);
  assert.equal(whydoku.grade(PUZZLE).status, "solved");
});

test("the examples of the manual and the README run, and pass tsc --strict", () => {
  const pages = ["README.md", "../../docs/bindings.md"].map((page) => readFileSync(join(root, page), "utf8"));
  const examples = [...pages.join("").matchAll(/```js\n(.*?)```/gs)].map(([, code]) => code);
  assert.ok(examples.length >= 3);
  const misuse = `import { generate } from "whydoku";
    // @ts-expect-error there is no such level
    generate({ level: "tough" });
    // @ts-expect-error the time may run out first
    generate({ timeout: 1 }).puzzle.length;`;
  const files = [...examples, misuse].map((code, at) => (writeFileSync(join(folder, `${at}.ts`), code), `${at}.ts`));
  const tsc = join(root, "node_modules/.bin/tsc");
  execFileSync(tsc, ["--strict", "--module", "nodenext", ...files], { cwd: folder, stdio: "inherit" });
  // The browser tests run the worker.
  for (const [at, code] of examples.entries()) {
    if (!/Worker|onmessage/.test(code)) execFileSync(execPath, [`${at}.js`], { cwd: folder });
  }
});

test("the archive has a README, and the licences of the code in it", () => {
  const read = (file) => readFileSync(join(folder, "node_modules/whydoku", file), "utf8");
  assert.match(read("README.md"), /^# whydoku/);
  for (const words of [/^encoding_rs .*BSD/m, /WHATWG/, /Apache License/, /^fzstd/m]) {
    assert.match(read("dist/NOTICES.txt"), words);
  }
});
