// What the functions take. Each option is the command's own, and `docs/commands.md` describes it.

/** Text in any format that the program reads, 81 numbers, or nine rows. A blank is 0 or null. */
export type Puzzle = string | Cells | readonly (Cells | string)[];
type Cells = ArrayLike<number | null>;

/** Rows of pixels, each four bytes of red, green, blue and alpha. */
export interface Pixels {
  data: Uint8Array | Uint8ClampedArray;
  width: number;
  height: number;
}

/** Ids, names or families of techniques and subtypes: a list, or text with commas. */
export type Techniques = string | readonly string[];

/** `"8..12"`, `"..22"`, `[8, 12]`, `[null, 22]` or one value. Both ends are included. */
export type Range = string | number | readonly [number | null, number | null];

export type Level = "easy" | "medium" | "hard" | "expert" | "extreme" | "monster";

export interface WordingOptions {
  /** The language of all text: `en`, `es` or `ja`, with any region. */
  lang?: string;
  /** How text names cells: `r4c7` or `D7`. Fields of data always use the first. */
  notation?: "rc" | "a1";
}

export interface StopOptions {
  /** Give up after this many seconds, with the status `timeout`. */
  timeout?: number;
  /**
   * Give up, with the status `timeout`, once this returns true. It is asked many times a second.
   * In a worker it can read a flag that the page sets in a `SharedArrayBuffer`.
   */
  stop?: () => boolean;
}

export interface InputOptions {
  /** How to read the puzzle, where its content is ambiguous. */
  inputFormat?: string;
  /** Rules of the whole grid to add, such as `diagonals` or `anti-knight`: a list, or text with commas. */
  rules?: string | readonly string[];
}

export interface SolverOptions extends StopOptions, WordingOptions {
  profile?: "human" | "se";
  only?: Techniques;
  without?: Techniques;
}

export interface FieldOptions {
  /** The fields of each step: `["+board", "-proof"]` changes the default, a plain list replaces it. */
  fields?: string | readonly string[];
}

export interface SolveOptions extends InputOptions, StopOptions, WordingOptions {
  /** Count the solutions, up to this many; `true` means a million. */
  count?: number | boolean;
  /** List the solutions, up to this many; `true` means a thousand. */
  list?: number | boolean;
  /** Give the digits that each cell has in some solution. */
  candidates?: boolean;
}

export interface GradeOptions extends InputOptions, SolverOptions {
  /** Rate the canonical form, so that all shuffled copies get the same grade. */
  canonical?: boolean;
}

export interface CluesOptions extends InputOptions, SolverOptions {}

interface DraftOptions {
  /** Take a draft with several solutions as far as logic goes, with steps that hold in all. */
  unfinished?: boolean;
}

export interface ExplainOptions extends InputOptions, SolverOptions, FieldOptions, DraftOptions {
  /** Give the path that is shortest to read. */
  short?: boolean;
}

export interface StepsOptions extends InputOptions, SolverOptions, FieldOptions, DraftOptions {
  /** Search with every technique, however hard. */
  all?: boolean;
  /** Play the basics, then list only the steps after which singles finish the puzzle. */
  finishing?: boolean;
}

interface PlayerOptions extends InputOptions, SolverOptions, FieldOptions {
  /** The original puzzle, where the position does not say which digits are the player's. */
  givens?: Puzzle;
  /** With `notes`, marks are reminders, and a missing one says nothing. */
  marks?: "complete" | "notes";
}

export interface WhyOptions extends PlayerOptions {
  /** Take the claims as moves: rate each where the earlier ones lead, up to the first false one. */
  inOrder?: boolean;
}

export interface HintOptions extends PlayerOptions, DraftOptions {
  /** The position is an exercise in one of these: lead to that, and not to the next digit. */
  exercise?: Techniques;
  /** A try at the exercise, to be judged: `r3c4-7` strikes a candidate, and `r3c4=7` places it. */
  moves?: string | readonly string[];
  /** How much to give away. */
  reveal?: "nudge" | "where" | "full";
  /** What the player knows already. */
  known?: Techniques;
}

export interface GenerateOptions extends SolverOptions, FieldOptions {
  level?: Level;
  rating?: Range;
  minutes?: Range;
  effort?: Range;
  clues?: Range;
  symmetry?: string;
  /** The number of rows, columns and digits, from 4 to 9. */
  size?: number;
  /** Kinds of rule, such as `killer` or `jigsaw`: a list, or text with commas. */
  rules?: string | readonly string[];
  /** Clues in just these cells: `x` is any clue, a digit is kept, and `.` is none. */
  pattern?: string;
  /** The explanation uses each of these. */
  with?: Techniques;
  /** Also give a position in which one of these is the very next step, with the answer. */
  exercise?: Techniques;
  /** Go evenly from the low end of `minutes` or `effort` to the high end. */
  rising?: boolean;
  /** Match the times, hardest techniques, clue counts and symmetry of these puzzles. */
  like?: readonly Puzzle[];
  /** The same seed gives the same puzzles, here and in the program. By default it is a fresh one. */
  seed?: number;
}

export interface VerifyOptions {
  /** Refuse a record whose steps start from more than the givens. */
  fromGivens?: boolean;
}

export interface ReadOptions extends InputOptions, WordingOptions {
  /** What messages call the input. */
  name?: string;
  /** With `false`, no solution is searched for, and every readable puzzle has the status `ok`. */
  solve?: boolean;
}

export interface ConvertOptions extends InputOptions {
  to: string;
}

export interface TechniquesOptions extends WordingOptions, FieldOptions {}

export interface SvgOptions extends InputOptions, SolverOptions {
  /** Draw this step of the explanation, from 1, in place of the puzzle. */
  step?: number;
  /** Count the steps of the short explanation. */
  short?: boolean;
  /** Draw the solution. */
  solution?: boolean;
  /** Draw the pencil marks. */
  marks?: boolean;
  /** Draw digits as colours. */
  colors?: boolean;
  /** The colours of 1 to 9: nine CSS names or `#RRGGBB`, or `colorblind`. */
  palette?: string | readonly string[];
  title?: string;
}
