// The package's functions, called in a worker, in the app's language.
//
// A call gives nothing if it is called off or fails, and the notice then says which.

import { button, make } from "./dom.js";
import { notify, showNotice } from "./notice.js";
import { redraw } from "./screen.js";
import { say } from "./words.js";

/** @import { Glimpse, Start, Step } from "./records.js" */

/** @typedef {{index: number, status: string, message?: string, id?: string, label?: string}} Head */
/** @typedef {Head & Start & {solution?: string, notes?: string, faults?: string[]}} Entry */
/** @typedef {Entry & {doubtful?: string[], corners: number[][]}} Reading */
/** @typedef {{rating: number, level: string, minutes?: number, techniques: Record<string, number>}} Grade */
/**
 * @typedef {{steps?: Step[], key?: Glimpse, advice?: string[], suspects?: string[], looks_like_notes?: boolean, holds?: boolean,
 *   digit?: number, conclusion?: string, attempt?: {text: string}}} Help
 */
/**
 * @typedef {{id: string, name: string, subtype_of?: string, family: string, rating: number, profiles:
 *   string[], needs_uniqueness: boolean, rule: string, example: string, step?: Step, summary?: string, note?: string,
 *   special_cases?: string[], schematic?: Schematic, introduction?: {name: string, text: string, schematic?: Schematic,
 *   essential: boolean}}} Lesson
 */
/** @typedef {{rows: number, svg?: string, key: {role?: string, link?: string, sign?: string, label: string}[]}} Schematic */
/**
 * What each function gives.
 * @typedef {object} Results
 * @property {Entry[]} read
 * @property {Reading} readPicture
 * @property {string} convert
 * @property {Head & Grade} grade
 * @property {Head & Grade & Start & {steps: Step[]}} explain
 * @property {Head & Help} hint
 * @property {Head & Help} why
 * @property {Head & Help} steps
 * @property {Head & Start & {position?: string}} generate
 * @property {Lesson[]} techniques
 */

/** What the scripts need of a step. */
export const FIELDS = ["+spans", "+branches", "+drawing", "-proof", "-text", "-cases"];
/** A call that takes longer than this many milliseconds is shown, and can be called off. */
const PATIENCE = 400;
/** The milliseconds before each new try to load the engine, once its download has failed. */
const RETRIES = [300, 2000];

/** The calls under way, by id. @type {Map<number, {message: object, end: (result?: unknown) => void}>} */
const pending = new Map();
let lastId = 0;
/** There is none after one has been given up, until the next call. @type {Worker | undefined} */
let worker = startWorker();

/** Starts a worker, and hands it the calls under way. */
function startWorker(tries = 0) {
  const started = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  for (const { message } of pending.values()) started.postMessage(message);
  started.addEventListener("message", ({ data: { id, result, error } }) => {
    pending.get(id)?.end(result);
    if (error) notify(say("app-failed", { text: error }));
  });
  started.addEventListener("error", () => {
    if (tries < RETRIES.length)
      return void setTimeout(() => worker === started && (worker = startWorker(tries + 1)), RETRIES[tries]);
    giveUp();
    notify(say("app-no-engine"), { label: say("app-try-again"), action: redraw });
  });
  return started;
}

function giveUp() {
  worker?.terminate();
  worker = undefined;
  for (const { end } of pending.values()) end();
}

/**
 * @template {keyof Results} Name
 * @param {Name} name
 * @param {unknown[]} inputs
 * @param {"quick" | "slow" | "unseen"} manner A slow call says so at once, and an unseen one never.
 * @returns {Promise<Results[Name] | undefined>}
 */
export function call(name, inputs, options = {}, manner = "quick") {
  const message = {
    id: ++lastId,
    name,
    args: [...inputs, { lang: document.documentElement.lang, ...options }],
  };
  (worker ??= startWorker()).postMessage(message);
  const busy = make("span", { class: "busy" }, say(manner === "slow" ? "app-working-long" : "app-working"));
  const show = () => manner === "unseen" || showNotice(busy, button(say("app-cancel"), cancel));
  const timer = setTimeout(show, manner === "slow" ? 0 : PATIENCE);
  return new Promise((resolve) => {
    const end = (/** @type {unknown} */ result) => {
      clearTimeout(timer);
      pending.delete(message.id);
      if (busy.isConnected) showNotice();
      resolve(/** @type {Results[Name] | undefined} */ (result));
    };
    pending.set(message.id, { message, end });
  });
}

/** The first puzzle in a text, with its layout, and without a search for its solution. @param {string} text */
export const entryOf = async (text) => (await call("read", [text], { solve: false }))?.[0];

/** Calls off all that is under way. A busy worker hears nothing, so it is replaced. */
export function cancel() {
  showNotice();
  if (pending.size > 0) giveUp();
}
