// Opens the screen on which a puzzle is typed in, or a faulty one put right, and keeps what she types.

import { draftOf, emptyDraft, recordOf } from "./draft.js";
import { entryOf } from "./engine.js";
import { Entering } from "./entering.js";
import { writeAddress } from "./screen.js";
import { readStored, writeStored } from "./storage.js";

/** @import { Draft } from "./draft.js" */

/** Where the puzzle that she is typing is kept: a record of it, and the cell `at` which she is. */
const DRAFT_KEY = "whydoku-draft";

/** A record may be half done, so the engine reads only what is none. @param {string} text */
async function draftIn(text) {
  if (!text) return emptyDraft();
  try {
    return draftOf(JSON.parse(text));
  } catch {
    const entry = await entryOf(text);
    return entry?.puzzle ? draftOf(entry) : emptyDraft();
  }
}

/** @param {string} puzzle Nothing for her own draft. @param {URLSearchParams} address */
export async function enterScreen(puzzle, address) {
  // A puzzle from elsewhere lives in the address, and leaves her draft alone.
  const kept = puzzle ? address : new URLSearchParams(readStored(DRAFT_KEY) ?? "");
  const keep = (/** @type {Draft} */ draft, /** @type {number} */ selected) => {
    const settings = { enter: JSON.stringify(recordOf(draft)), at: String(selected) };
    if (puzzle) writeAddress(settings);
    else writeStored(DRAFT_KEY, String(new URLSearchParams(settings)));
  };
  const onSaved = () => puzzle || writeStored(DRAFT_KEY, "");
  const draft = await draftIn(kept.get("enter") ?? "");
  const screen = await Entering.open(draft, { selected: Number(kept.get("at")), keep, onSaved });
  if (address.has("check")) await screen?.check();
  return screen;
}
