// Runs the program, serves the app, and gives each test a user in each browser at each size.

import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";

import puppeteer from "puppeteer-core";
import sirv from "sirv";

import { User } from "./user.js";

/** A puzzle that singles solve. */
export const EASY = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
export const EASY_SOLUTION =
  "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
/** A puzzle that needs more than singles. */
export const HARD = "..8...9.535...9..7...5.72...4.....31..67.........93........5......63...2.6....84.";
/** A position whose next step removes candidates. */
export const STUCK = "5...68.2.....53.71..3.12.5.7..8.5.4.896247..5.451.678...7.214......892.7...3745..";
/** A game under way, whose next step is a hidden pair of 1 and 9 in r2c5 and r2c6. */
export const UNDER_WAY = {
  puzzle: ".......84.78.....3..45..917...1..8..1..9.6..2..6..5...951..24..4.....79.38.......",
  digits: ".19..7.84.78.....3.345.89177..1..8..14.986.728.6..5.4.951..243.462...79.387......",
};
export const SMALL_KILLER = "variant 4x4; cages ABCC/ABDC/EBDF/EEDF; sums 4 7 8 7 9 5";
/** An everyday killer, whose first cage is r1c1 and r2c1, with the sum 11. */
export const KILLER = `variant 9x9
cages ABCCCDDEE/ABFGGHIIJ/KLFMMHNNJ/KLOOPQNRR/SSTTPQUVR/WSXTPUUVV/WYXZZaabb/cYddeefgg/chhiieffg
sums 11 11 6 13 9 11 8 14 17 9 6 15 12 7 5 16 15 14 14 15 12 19 10 14 7 11 4 15 15 14 7 20 9 4 16`;
/** A puzzle that needs long nets. */
export const MONSTER = "1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3..";
/** Text that would break out of an element, an attribute or a script if it were not escaped. */
export const MARKUP = `</title></script><img id="leak">'&amp;{data}`;

const SIZES = { phone: { width: 390, height: 720 }, desktop: { width: 1280, height: 800 } };
const LAUNCHES = {
  chromium: {
    executablePath: process.env.CHROMIUM,
    headless: "shell",
    args: [
      "--disable-gpu",
      "--disable-quic",
      "--disable-component-update",
      // Chromium's sandbox does not start as root.
      ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
    ],
  },
  firefox: {
    browser: "firefox",
    executablePath: process.env.FIREFOX,
    // Reporting requests, starting processes and animating the tabs would take longer than the tests.
    networkEnabled: false,
    extraPrefsFirefox: {
      "dom.ipc.processCount": 1,
      "dom.ipc.keepProcessesAlive.web": 1,
      "dom.ipc.processPrelaunch.enabled": false,
      "ui.prefersReducedMotion": 1,
    },
  },
};
/** Such as `chromium phone`. PLACES is a pattern that keeps some of them. */
const PLACES = Object.keys(LAUNCHES)
  .flatMap((browser) => Object.keys(SIZES).map((size) => `${browser} ${size}`))
  .filter((place) => place.match(process.env.PLACES ?? ""));

const folder = mkdtempSync(join(tmpdir(), "whydoku-"));
const browsers = {};
const servers = [];

after(async () => {
  for (const browser of Object.values(browsers)) await browser.close();
  for (const server of servers) server.kill();
  rmSync(folder, { recursive: true });
});

/** The output of a run that did not end in wrong usage. */
export function whydoku(args, input = "") {
  const run = spawnSync(process.env.WHYDOKU, args, { input, encoding: "utf8", maxBuffer: 1 << 28 });
  assert.ok(run.status === 0 || run.status === 1, run.stderr);
  return run.stdout;
}

export const record = (...args) => JSON.parse(whydoku([...args, "--format", "json"]));

export const newFolder = () => mkdtempSync(join(folder, "files-"));

/** The path of a new file. */
export function fileOf(name, content) {
  const file = join(newFolder(), name);
  writeFileSync(file, content);
  return file;
}

/** The path of a PNG picture of a puzzle. */
export function pictureOf(puzzle) {
  const file = join(newFolder(), "puzzle.png");
  whydoku(["render", puzzle, "-o", file]);
  return file;
}

/** The address of the page that the program writes. */
export const pageOf = (args, input) => pathToFileURL(fileOf("index.html", whydoku(args, input))).href;

/** Serves the built app. */
export async function serveApp() {
  const server = spawn(process.execPath, [
    fileURLToPath(new URL("../../app/serve.js", import.meta.url)),
    "0",
  ]);
  servers.push(server);
  const [line] = await once(server.stdout, "data");
  return { url: String(line).trim(), stop: () => server.kill() && once(server, "exit") };
}

/** Serves files as a host might: `answer` may deal with a request first, and then says so. */
export async function serve(root, answer = () => false) {
  const files = sirv(root, { dev: true });
  const server = createServer((request, response) => answer(request, response) || files(request, response));
  await once(server.listen(0, "127.0.0.1"), "listening");
  servers.push({ kill: () => server.close().closeAllConnections() });
  return `http://127.0.0.1:${server.address().port}/`;
}

async function visit(place, body) {
  const [browser, size] = place.split(" ");
  browsers[browser] ??= await puppeteer.launch({ ...LAUNCHES[browser], timeout: 120_000 });
  const context = await browsers[browser].createBrowserContext();
  const troubles = [];
  try {
    await body(await User.in(context, { browser, size, viewport: SIZES[size], troubles }));
  } finally {
    await context.close();
    assert.deepEqual(troubles, []);
  }
}

function inPlaces(pattern, name, body) {
  for (const place of PLACES.filter((each) => each.match(pattern))) {
    test(`${name} (${place})`, () => visit(place, body));
  }
}

/** A test in both browsers at both sizes. It fails if a page has an error or makes an outside request. */
export const everywhere = (name, body) => inPlaces("", name, body);

/** A test that the layout has little part in, so each browser takes one size, unless PLACES names them. */
export const inEachBrowser = (name, body) =>
  inPlaces(process.env.PLACES ?? "chromium phone|firefox desktop", name, body);

/** A test that needs what only Chromium can emulate. */
export const inChromium = (name, body) => inPlaces("chromium phone", name, body);
