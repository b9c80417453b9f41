// Measures the app's hints and photos, from the tap to the frame that shows the answer: `run time-hints.js`.

import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";

import { EASY, inChromium, pictureOf, serveApp, whydoku } from "./harness.js";

const { url } = await serveApp();
const LEVELS = ["easy", "medium", "hard", "expert"];

/** Plays the game by hints alone, and gives the milliseconds that each took. */
async function timeGame() {
  const press = (key) => dispatchEvent(new KeyboardEvent("keydown", { key }));
  const frame = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  const isAdvising = () => document.querySelector(".card");
  const times = [];
  while (!document.querySelector(".solved")) {
    const start = performance.now();
    press("h");
    do await frame();
    while (!isAdvising());
    times.push(performance.now() - start);
    press("h");
    press("h");
    while (isAdvising()) press("a");
    await frame();
  }
  return times;
}

function report(name, times) {
  times.sort((a, b) => a - b);
  const [median, most, longest] = [0.5, 0.95, 1].map((share) =>
    times[Math.floor(share * (times.length - 1))].toFixed(0),
  );
  console.log(`${times.length} ${name}: median ${median} ms, 95% within ${most} ms, longest ${longest} ms`);
}

const made = (...request) => whydoku(["generate", ...request, "--seed", "1", "--format", "line"]).trim();

// KILLERS names a file with one on each line, to play in place of generated ones.
const GAMES = {
  hints: () => LEVELS.map((level) => made("--level", level)),
  "hints on killers": () =>
    process.env.KILLERS
      ? readFileSync(process.env.KILLERS, "utf8").trim().split("\n")
      : LEVELS.slice(0, 3).map((level) => made("--rules", "killer", "--level", level)),
};

for (const [name, puzzles] of Object.entries(GAMES)) {
  inChromium(name, async (user) => {
    const times = [];
    for (const puzzle of puzzles()) {
      await user.open(`${url}#${new URLSearchParams({ puzzle })}`);
      times.push(...(await user.page.evaluate(timeGame)));
    }
    report(name, times);
  });
}

// PHOTOS names a folder of pictures to read, in place of a drawn one.
inChromium("photos", async (user) => {
  const [folder, times] = [process.env.PHOTOS, []];
  for (const file of folder
    ? readdirSync(folder).map((name) => join(folder, name))
    : Array(3).fill(pictureOf(EASY))) {
    await user.open(url);
    const start = performance.now();
    await (await user.page.$("input[capture]")).uploadFile(file);
    await user.sees("Is this your puzzle?");
    times.push(performance.now() - start);
  }
  report("photos", times);
});
