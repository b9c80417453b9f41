// Runs the package's functions off the page's thread, one call after another.

import * as whydoku from "./whydoku.js";

const functions = /** @type {Record<string, (...args: unknown[]) => unknown>} */ (
  /** @type {unknown} */ (whydoku)
);

addEventListener("message", ({ data: { id, name, args } }) => {
  try {
    postMessage({ id, result: functions[name](...args) });
  } catch (error) {
    postMessage({ id, error: error instanceof Error ? error.message : String(error) });
  }
});
