// Measures the app's hints and photos, from the tap to the frame that shows the answer: `run time-hints.js`.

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

const GAMES = {
  hints: LEVELS.map((level) => ["--level", level]),
  "hints on killers": LEVELS.slice(0, 2).map((level) => ["--rules", "killer", "--level", level]),
};

for (const [name, requests] of Object.entries(GAMES)) {
  inChromium(name, async (user) => {
    const times = [];
    for (const request of requests) {
      const puzzle = whydoku(["generate", ...request, "--seed", "1", "--format", "line"]).trim();
      await user.open(`${url}#${new URLSearchParams({ puzzle })}`);
      times.push(...(await user.page.evaluate(timeGame)));
    }
    report(name, times);
  });
}

// PHOTO names a picture to read, in place of a drawn one.
inChromium("photos", async (user) => {
  const [file, times] = [process.env.PHOTO ?? pictureOf(EASY), []];
  while (times.length < 3) {
    await user.open(url);
    const start = performance.now();
    await (await user.page.$("input[capture]")).uploadFile(file);
    await user.sees("Is this your puzzle?");
    times.push(performance.now() - start);
  }
  report("photos", times);
});
