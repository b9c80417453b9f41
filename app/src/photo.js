// Reads a photo or a screenshot, and has her confirm what was read.

import { make } from "./dom.js";
import { call, cancel } from "./engine.js";
import { Entering } from "./entering.js";
import { draftOf } from "./draft.js";
import { notify } from "./notice.js";
import { cellOf } from "./records.js";
import { go } from "./shell.js";
import { say } from "./words.js";

/** @import { Reading } from "./engine.js" */

/** A picture is scaled down to this many pixels on its longer side. More read no better. */
const LONGEST_SIDE = 2000;
/** The side of the straightened grid that she compares with, in pixels. */
const SHOWN_SIDE = 630;

/** The last picture that was read. It is kept nowhere else. @type {{reading: Reading, grid: HTMLCanvasElement} | undefined} */
let last;

/** @param {Blob} file */
async function pixelsOf(file) {
  const image = await createImageBitmap(file);
  const scale = Math.min(1, LONGEST_SIDE / Math.max(image.width, image.height));
  const [width, height] = [image.width, image.height].map((side) => Math.ceil(side * scale));
  const context = make("canvas", { width, height }).getContext("2d", { willReadFrequently: true });
  if (!context) return undefined;
  context.imageSmoothingQuality = "high";
  context.drawImage(image, 0, 0, width, height);
  return context.getImageData(0, 0, width, height);
}

/**
 * The grid as if seen from straight above, so that its cells lie where those of a board do.
 * @param {ImageData} pixels @param {number[][]} corners Clockwise from that of r1c1.
 */
function straightened({ data, width, height }, [[x0, y0], [x1, y1], [x2, y2], [x3, y3]]) {
  // The projective map of the unit square to those corners, in which g and h are the perspective.
  const [sx, sy, cross] = [
    x0 - x1 + x2 - x3,
    y0 - y1 + y2 - y3,
    (x1 - x2) * (y3 - y2) - (x3 - x2) * (y1 - y2),
  ];
  const [g, h] = [(sx * (y3 - y2) - sy * (x3 - x2)) / cross, (sy * (x1 - x2) - sx * (y1 - y2)) / cross];
  const within = (/** @type {number} */ at, /** @type {number} */ end) =>
    Math.min(Math.max(Math.floor(at), 0), end - 1);
  const flat = new ImageData(SHOWN_SIDE, SHOWN_SIDE);
  const [from, to] = [data, flat.data].map(({ buffer }) => new Uint32Array(buffer));
  for (let at = 0; at < to.length; at++) {
    const [u, v] = [(at % SHOWN_SIDE) / SHOWN_SIDE, Math.floor(at / SHOWN_SIDE) / SHOWN_SIDE];
    const x = (x0 + (x1 * (1 + g) - x0) * u + (x3 * (1 + h) - x0) * v) / (1 + g * u + h * v);
    const y = (y0 + (y1 * (1 + g) - y0) * u + (y3 * (1 + h) - y0) * v) / (1 + g * u + h * v);
    to[at] = from[within(y, height) * width + within(x, width)];
  }
  const canvas = make("canvas", {
    width: SHOWN_SIDE,
    height: SHOWN_SIDE,
    role: "img",
    "aria-label": say("app-picture"),
  });
  canvas.getContext("2d")?.putImageData(flat, 0, 0);
  return canvas;
}

/** @param {Blob} file */
export async function openPicture(file) {
  cancel();
  const pixels = await pixelsOf(file).catch(() => undefined);
  if (!pixels) return notify(say("app-picture-unreadable"));
  const reading = await call("readPicture", [
    { data: pixels.data, width: pixels.width, height: pixels.height },
  ]);
  if (!reading) return undefined;
  last = { reading, grid: straightened(pixels, reading.corners) };
  return go({ photo: "" });
}

export function photoScreen() {
  if (!last) return undefined;
  const { reading, grid } = last;
  const doubts = (reading.doubtful ?? []).map(cellOf);
  // A cell that was read as a digit has that as its one candidate, which is no mark once she empties it.
  const digits = reading.placed ?? reading.puzzle;
  const candidates = reading.candidates?.replace(/.{9}/g, (set, at) =>
    digits[at / 9] === "." ? set : "123456789",
  );
  const marks = { candidates, notes: reading.notes };
  return Entering.open(draftOf(reading), { selected: doubts[0] ?? 0, picture: { grid, doubts, marks } });
}
