// The last part of `build`: makes dist/ of the WebAssembly and the TypeScript in lib/.

import { execFileSync } from "node:child_process";
import { appendFileSync, copyFileSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { execPath } from "node:process";

import * as zstd from "@bokuweb/zstd-wasm";
import { build } from "esbuild";
import { compile } from "json-schema-to-typescript";

/** @type {import("json-schema-to-typescript").JSONSchema} */
const schema = JSON.parse(readFileSync("../../docs/schema.json", "utf8"));
writeFileSync("lib/records.ts", await compile({ ...schema, title: "AnyRecord" }, "", { additionalProperties: false }));
await zstd.init();
writeFileSync("lib/engine.zst", zstd.compress(readFileSync("lib/engine_bg.wasm"), 19));

rmSync("dist", { recursive: true, force: true });
execFileSync(execPath, ["node_modules/typescript/bin/tsc"], { stdio: "inherit" });
await build({
  entryPoints: ["lib/main.ts"],
  outfile: "dist/browser.js",
  bundle: true,
  format: "esm",
  target: "es2022",
  loader: { ".zst": "binary" },
  banner: { js: "/*! whydoku, under the MIT licence. NOTICES.txt has the licences of the code in it. */" },
});

copyFileSync("../../LICENSE", "dist/LICENSE");
copyFileSync("lib/engine-notices.txt", "dist/NOTICES.txt");
appendFileSync("dist/NOTICES.txt", `${"=".repeat(80)}\nfzstd (MIT)\n\n${readFileSync("node_modules/fzstd/LICENSE")}`);
