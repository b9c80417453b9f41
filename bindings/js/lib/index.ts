// The functions of the package. Each gives the JSON record of the command that it is named after.
//
// Input that is not a puzzle throws an `InputError`, and a wrong option an `OptionError`. A puzzle
// with no solution or several is no error: see the record's `status`.

import * as engine from "./engine.js";
import { OptionError, stoppable } from "./host.js";
import type * as Options from "./options.js";
import type { Puzzle } from "./options.js";
import type * as Records from "./records.js";

export { InputError, OptionError } from "./host.js";
export type * from "./options.js";
export type * as Records from "./records.js";

/** Finds the solution by search. */
export function solve(puzzle: Puzzle, options?: Options.SolveOptions): Records.Solve {
  return run("solve", puzzle, options);
}

/** Rates a puzzle, and estimates a player's time. */
export function grade(puzzle: Puzzle, options?: Options.GradeOptions): Records.Grade {
  return run("grade", puzzle, options);
}

/** Gives every deduction from the puzzle to its solution. */
export function explain(puzzle: Puzzle, options?: Options.ExplainOptions): Records.Explain {
  return run("explain", puzzle, options);
}

/** Names a player's mistakes, or else the steps to her next digit. */
export function hint(position: Puzzle, options?: Options.HintOptions): Records.Hint {
  return run("hint", position, options);
}

/** Settles a claim: `r3c4=7`, `r3c4-7`, or `r3c4` for that cell's digit. */
export function why(claim: string, position: Puzzle, options?: Options.WhyOptions): Records.Why {
  return run("why", position, { ...options, claim });
}

/** Lists the steps on offer in a position, easiest first. */
export function steps(position: Puzzle, options?: Options.StepsOptions): Records.Steps {
  return run("steps", position, options);
}

/** Tells which clues a puzzle needs, or which single clues would finish a draft. */
export function clues(puzzle: Puzzle, options?: Options.CluesOptions): Records.Clues {
  return run("clues", puzzle, options);
}

/** Checks a record of `explain`, `steps`, `hint` or `why`, as an object or as its JSON. */
export function verify(record: object | string, options?: Options.VerifyOptions): Records.Verify {
  return run("verify", record, options);
}

/** Lists the catalogue; or, given an id, name or family, those entries with a worked example. */
export function techniques(options?: Options.TechniquesOptions): Records.Techniques[];
export function techniques(name: string, options?: Options.TechniquesOptions): Records.Techniques[];
export function techniques(first?: string | object, second?: object): Records.Techniques[] {
  const [name, options] = typeof first === "string" ? [first, second] : [null, first];
  return run("techniques", name, options);
}

/** Draws a position, or one step of its explanation, as the text of an SVG file. */
export function svg(position: Puzzle, options?: Options.SvgOptions): string {
  return run("svg", position, options);
}

/** A new puzzle. Only a search that was stopped gives a record without one. */
export type Generated = Records.Generate & { puzzle: string; solution: string };
type Unstopped = Options.GenerateOptions & { timeout?: undefined; stop?: undefined };

/** Makes a puzzle; or, given a `count`, a list of them, no two of which are equivalent. */
export function generate(options: Unstopped & { count: number }): Generated[];
export function generate(options?: Unstopped): Generated;
export function generate(options: Options.GenerateOptions & { count: number }): Records.Generate[];
export function generate(options: Options.GenerateOptions): Records.Generate;
export function generate(
  options?: Options.GenerateOptions & { count?: number },
): Records.Generate | Records.Generate[] {
  const seed = BigInt(Math.floor(Math.random() * Number.MAX_SAFE_INTEGER));
  const request = { ...options, persistent: options?.timeout !== undefined };
  const made = call<Records.Generate[]>(request, (named, can) => engine.generate(named, seed, can));
  return options?.count === undefined ? made[0] : made;
}

/** Gives a record for every puzzle in a text or in a file's bytes, the damaged ones too. */
export function read(input: string | Uint8Array, options?: Options.ReadOptions): Records.Read[] {
  const bytes = input instanceof Uint8Array ? input : new TextEncoder().encode(input);
  return JSON.parse(engine.read(bytes, json(options))) as Records.Read[];
}

/** What a picture shows, and where: the x and y of the grid's corners, clockwise from that of r1c1. */
export type Reading = Records.Read & { puzzle: string; corners: [number, number][] };

/** Reads a classic puzzle from a photo or a screenshot, such as a canvas gives with `getImageData`. */
export function readPicture({ data, width, height }: Options.Pixels, options?: Options.WordingOptions): Reading {
  const bytes = new Uint8Array(data.buffer, data.byteOffset, data.byteLength);
  return JSON.parse(engine.read_picture(bytes, width, height, json(options))) as Reading;
}

/** Writes a position in another format, such as `hodoku` or a link to `sudokuwiki`. */
export function convert(position: Puzzle, options: Options.ConvertOptions): string {
  return run("convert", position, options);
}

function run<Result>(name: string, input: unknown, options: object | undefined): Result {
  return call(options, (named, canStop) => engine.run(name, json(input), named, canStop));
}

/** Keeps the clock and the callback on this side, and hands the other options to `work`. */
function call<Result>(
  options: Options.StopOptions | undefined,
  work: (options: string, canStop: boolean) => string,
): Result {
  const { timeout = Infinity, stop, ...others } = options ?? {};
  if (typeof timeout !== "number" || !(timeout >= 0)) {
    throw new OptionError("timeout: expected a number of seconds, such as 0.5");
  }
  const end = Date.now() + 1000 * timeout;
  const isDue = (): boolean => Date.now() >= end || Boolean(stop?.());
  const canStop = stop !== undefined || end < Infinity;
  return JSON.parse(stoppable(isDue, () => work(json(others), canStop))) as Result;
}

/** JSON, in which a typed array is a list like any other. */
function json(value: unknown): string {
  const plain = (_: string, part: unknown): unknown =>
    ArrayBuffer.isView(part) ? Array.from(part as Uint8Array) : part;
  return JSON.stringify(value ?? null, plain);
}
