// The packed JavaScript package, on a page and in the manual's worker, with each bundler's defaults.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";

import * as esbuild from "esbuild";
import * as vite from "vite";
import webpack from "webpack";

import { EASY, inChromium, inEachBrowser, newFolder, serve } from "./harness.js";

const repository = fileURLToPath(new URL("../..", import.meta.url));
const root = newFolder();
const npm = (...words) => execFileSync("npm", [...words, "--silent"], { cwd: root, encoding: "utf8" }).trim();
const write = (name, text) => writeFileSync(join(root, name), text);
const pageWith = (script) => `<link rel="icon" href="data:,"><script type="module" src="${script}"></script>`;

write("package.json", '{"type": "module"}');
npm("install", "--offline", npm("pack", join(repository, "bindings/js")));
const manual = readFileSync(join(repository, "docs/bindings.md"), "utf8");
for (const [, name, code] of manual.matchAll(/```js\n\/\/ (\w+\.js)\n(.*?)```/gs)) write(name, code);
write(
  "page.js",
  `import "./main.js"; import { solve } from "whydoku"; console.log(solve("${EASY}").status);`,
);
write("index.html", pageWith("./page.js"));

/** The page has called the package itself, and the worker has answered a message that was posted at once. */
async function check(user, url) {
  await user.page.evaluateOnNewDocument(() => {
    window.said = [];
    console.log = (word) => window.said.push(word);
  });
  await user.page.goto(url);
  assert.deepEqual(await user.until(() => window.said.length === 2 && window.said), ["solved", "easy"]);
}

inEachBrowser("esbuild", async (user) => {
  await esbuild.build({
    absWorkingDir: root,
    entryPoints: ["page.js", "worker.js"],
    bundle: true,
    format: "esm",
    outdir: "esbuild",
  });
  write("esbuild/index.html", pageWith("page.js"));
  await check(user, await serve(join(root, "esbuild")));
});

inChromium("esbuild, as scripts that are not modules", async (user) => {
  write(
    "script.js",
    `import { solve } from "whydoku"; console.log(solve("${EASY}").status);
    const worker = new Worker("worker.js", { type: "module" });
    worker.onmessage = ({ data }) => console.log(data.level);
    worker.postMessage("${EASY}");`,
  );
  await esbuild.build({
    absWorkingDir: root,
    entryPoints: ["script.js", "worker.js"],
    bundle: true,
    outdir: "plain",
  });
  write("plain/index.html", pageWith("script.js"));
  await check(user, await serve(join(root, "plain")));
});

inChromium("Vite's build", async (user) => {
  await vite.build({ root, logLevel: "error" });
  await check(user, await serve(join(root, "dist")));
});

inChromium("Vite's server", async (user) => {
  const server = await vite.createServer({ root, logLevel: "error", server: { host: "127.0.0.1", port: 0 } });
  try {
    await check(user, (await server.listen()).resolvedUrls.local[0]);
  } finally {
    await user.page.goto("about:blank");
    await server.close();
  }
});

inChromium("webpack", async (user) => {
  const stats = await promisify(webpack)({
    context: root,
    entry: "./page.js",
    output: { path: join(root, "webpack") },
  });
  assert.deepEqual(stats.compilation.errors, []);
  write("webpack/index.html", pageWith("main.js"));
  await check(user, await serve(join(root, "webpack")));
});
