// A puzzle from a picture.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

import { EASY, everywhere, fileOf, inEachBrowser, pictureOf, serveApp } from "./harness.js";

const { url } = await serveApp();

everywhere("a photo's grid is shown beside it, and confirmed with a tap", async (user) => {
  await user.open(url);
  await (await user.page.$("input[capture]")).uploadFile(pictureOf(EASY));
  await user.sees("Is this your puzzle?");
  assert.equal(await user.digits(), EASY);
  assert.ok(await user.hasInView(".board", "canvas", ".keypad", ".bar"));
  await user.checkAccess();
  await user.tap("Yes, play");
  await user.find("Hint");
  assert.equal(await user.digits(), EASY);
});

inEachBrowser("a screenshot is pasted, and a cell at fault is marked and put right", async (user) => {
  const paste = (bytes) => {
    const files = [new File([Uint8Array.from(bytes)], "shot.png", { type: "image/png" })];
    dispatchEvent(Object.assign(new Event("paste"), { clipboardData: { files, getData: () => "" } }));
  };
  await user.open(url);
  await user.page.evaluate(paste, [...readFileSync(pictureOf(`55${EASY.slice(2)}`))]);
  await user.sees("Is this your puzzle?");
  assert.ok((await user.count(".board :is(.doubt, .fault)")) > 0);
  await user.write("r1c2=3");
  await user.tap("Yes, play");
  await user.find("Hint");
  assert.equal(await user.digits(), EASY);
});

inEachBrowser("what is no picture of a puzzle says so", async (user) => {
  await user.open(url);
  await (await user.page.$("input[capture]")).uploadFile(fileOf("broken.png", "no picture"));
  await user.sees("cannot open that picture");
});
