// Gathers the app into dist/: its own files, the scripts that it shares with the pages, the built
// package, and the words of each language.

import { createHash } from "node:crypto";
import { cpSync, readFileSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join, parse } from "node:path";
import { fileURLToPath } from "node:url";

import { FluentBundle, FluentResource } from "@fluent/bundle";

const root = fileURLToPath(new URL("..", import.meta.url));
const dist = join(root, "app/dist");

/** The files at or under a path, in order. @param {string} path @returns {string[]} */
function filesAt(path) {
  return statSync(path).isFile()
    ? [path]
    : readdirSync(path)
        .sort()
        .flatMap((name) => filesAt(join(path, name)));
}

/** The messages that scripts say, with `{name}` for an argument. @param {string} code @param {string} path */
function wordsOf(code, path) {
  const source = filesAt(path)
    .map((file) => readFileSync(file, "utf8"))
    .join("\n");
  const bundle = new FluentBundle(code, { useIsolating: false });
  bundle.addResource(new FluentResource(source));
  const slots = Object.fromEntries([...source.matchAll(/\$(\w+)/g)].map(([, name]) => [name, `{${name}}`]));
  const space = bundle.formatPattern(bundle.getMessage("space")?.value ?? " ");
  const text = (/** @type {string} */ id) =>
    bundle.formatPattern(bundle.getMessage(id)?.value ?? "", slots).replaceAll("\n", space);
  return Object.fromEntries((source.match(/^(web|app|family)-[\w-]+/gm) ?? []).map((id) => [id, text(id)]));
}

rmSync(dist, { recursive: true, force: true });
cpSync(join(root, "app/src"), dist, { recursive: true, filter: (path) => !path.endsWith(".ts") });
cpSync(join(root, "src/web"), dist, {
  recursive: true,
  filter: (path) => !/(page|stored-hints)\.\w+$/.test(path),
});
cpSync(join(root, "src/render/draw/picture.css"), join(dist, "picture.css"));
cpSync(join(root, "bindings/js/dist/browser.js"), join(dist, "whydoku.js"));
cpSync(join(root, "bindings/js/dist/NOTICES.txt"), join(dist, "NOTICES.txt"));

const locales = join(root, "src/locales");
const languages = readdirSync(locales).map((name) => [
  parse(name).name,
  wordsOf(parse(name).name, join(locales, name)),
]);
writeFileSync(join(dist, "words.json"), JSON.stringify(Object.fromEntries(languages)));

// A browser takes up a new version when the service worker's text changes.
const files = filesAt(dist);
const version = files
  .reduce((hash, file) => hash.update(readFileSync(file)), createHash("sha256"))
  .digest("hex");
const site = { version, files: files.map((file) => file.slice(dist.length + 1).replaceAll("\\", "/")) };
const worker = join(dist, "service-worker.js");
writeFileSync(
  worker,
  readFileSync(worker, "utf8").replace(/^const SITE = .*$/m, `const SITE = ${JSON.stringify(site)};`),
);
