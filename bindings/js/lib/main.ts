// The entry of the package, which `build` joins with all that it imports into one file.
//
// The WebAssembly is in that file, compressed, and starts without waiting for anything. So a bundler
// has no second file to find, and a worker's handlers are in place before its first message comes.

import { decompress } from "fzstd";

import compressed from "./engine.zst";
import { initSync } from "./engine.js";

initSync({ module: decompress(compressed) });

export * from "./index.js";
