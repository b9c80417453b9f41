// What a person does with a tab, and what she sees in it.

import assert from "node:assert/strict";

import axe from "axe-core";

/** How long to wait for something to show, on a busy machine. */
const PATIENCE = 60_000;

/** The cell and the digit of `r1c2`, `r1c2=5` or `r1c2-5`. */
export const parse = (fact) => ({ cell: (fact[1] - 1) * 9 + (fact[3] - 1), digit: fact[5] });

/**
 * Runs in the page, and dates each tap a second after the last, unless `gaps` has other milliseconds.
 * So the machine's load has no say in what is a double tap.
 */
function paceTaps() {
  const taps = (window.taps = { time: 0, gaps: [], count: 0 });
  const date = (event) => {
    if (!event.isTrusted || event.detail === 0) return;
    taps.count++;
    Object.defineProperty(event, "timeStamp", { value: (taps.time += taps.gaps.shift() ?? 1000) });
  };
  addEventListener("click", date, { capture: true });
}

export class User {
  static async in(context, setting) {
    const page = await context.newPage();
    await page.setViewport({
      ...setting.viewport,
      hasTouch: setting.size === "phone" && setting.browser === "chromium",
    });
    // Keeping the whole site takes a while, so only an address with `?offline` gets a service worker.
    await page.evaluateOnNewDocument(
      () => location.search === "?offline" || delete Navigator.prototype.serviceWorker,
    );
    await page.evaluateOnNewDocument(paceTaps);
    page.on("pageerror", (error) => setting.troubles.push(error.message));
    page.on("console", (message) => message.type() === "error" && setting.troubles.push(message.text()));
    page.on(
      "request",
      (request) =>
        /^(file:|data:|http:\/\/127\.0\.0\.1:)/.test(request.url()) || setting.troubles.push(request.url()),
    );
    return Object.assign(new User(), { page, context, setting, isOnPhone: setting.size === "phone" });
  }

  otherTab() {
    return User.in(this.context, this.setting);
  }

  /** Loads an address afresh, and waits for its screen. */
  async open(url) {
    if (this.page.url() !== "about:blank") await this.page.goto("about:blank");
    await this.page.goto(url);
    await this.until(() => document.querySelector("#screen main") !== null);
  }

  async reload() {
    await this.page.reload();
    await this.until(() => document.querySelector("#screen main") !== null);
  }

  /** The first true value that `look` gives in the page. */
  async until(look, ...args) {
    // The page does the waiting, since each word with the browser is dear.
    const waiting = `(async () => {
      for (const end = Date.now() + ${PATIENCE}; Date.now() < end; await new Promise((go) => setTimeout(go, 15))) {
        const found = await (${look})(...${JSON.stringify(args)});
        if (found) return found;
      }
    })()`;
    const found = await this.page.evaluate(waiting);
    if (found) return found;
    assert.fail(
      `waited in vain for ${args.length > 0 ? args : look} in: ${(await this.text("body")).replace(/\s+(\w?\d\s+)*/g, " ")}`,
    );
  }

  text(selector) {
    return this.page.$eval(selector, (element) => element.innerText.replaceAll("\u00a0", " "));
  }

  count(selector) {
    return this.page.$$eval(selector, (elements) => elements.length);
  }

  /** Waits until these words show. */
  sees(words) {
    return this.until((text) => document.body.innerText.replaceAll("\u00a0", " ").includes(text), words);
  }

  /** The middle of the element on show whose name starts so, and the number of taps so far. */
  find(name, selector = "button") {
    const look = (start, kind) => {
      const all = [...(document.querySelector("dialog[open]") ?? document).querySelectorAll(kind)].filter(
        (each) => each.offsetParent,
      );
      const wordsOf = (each) => [...each.childNodes].filter((part) => part.nodeName !== "svg");
      const nameOf = (each) =>
        each.ariaLabel ??
        wordsOf(each)
          .map((part) => part.textContent)
          .join(" ");
      const element =
        all.find((each) => nameOf(each) === start) ?? all.find((each) => nameOf(each).startsWith(start));
      element?.scrollIntoView({ block: "nearest" });
      const box = element?.getClientRects()[0];
      return box && { x: box.x + box.width / 2, y: box.y + box.height / 2, taps: window.taps.count };
    };
    return this.until(look, name, selector);
  }

  async tapOn(name, selector) {
    const { x, y, taps } = await this.find(name, selector);
    if (!this.page.viewport().hasTouch) return this.page.mouse.click(x, y);
    await this.page.touchscreen.tap(x, y);
    // A touch becomes a click only after the browser has answered.
    await this.until((before) => window.taps.count > before, taps);
  }

  /** Taps buttons in turn. */
  async tap(...names) {
    for (const name of names) await this.tapOn(name);
  }

  async doubleTap(name) {
    const { x, y } = await this.find(name);
    await this.page.evaluate(() => window.taps.gaps.push(1000, 200));
    await this.page.mouse.click(x, y, { count: 2 });
  }

  /** Drags out a group of cells, each from one that it touches. */
  async drag(cells) {
    const touch = this.page.viewport().hasTouch && this.page.touchscreen;
    const touches = (a, b) => Math.abs(a[1] - b[1]) + Math.abs(a[3] - b[3]) === 1;
    const [done, left] = [cells.slice(0, 1), cells.slice(1)];
    do {
      const next = left.find((cell) => done.some((it) => touches(it, cell))) ?? done[0];
      const from = await this.find(done.find((it) => touches(it, next)) ?? next, "[role=gridcell]");
      const to = await this.find(next, "[role=gridcell]");
      await (touch
        ? touch.touchStart(from.x, from.y)
        : this.page.mouse.move(from.x, from.y).then(() => this.page.mouse.down()));
      await (touch ? touch.touchMove(to.x, to.y) : this.page.mouse.move(to.x, to.y));
      await (touch ? touch.touchEnd() : this.page.mouse.up());
      done.push(...left.splice(left.indexOf(next), 1));
    } while (left.length > 0);
  }

  /** Selects `r1c2`. */
  select(cell) {
    return this.tapOn(cell.slice(0, 4), "[role=gridcell]");
  }

  /** Writes `r1c2=5`, or with Shift pencils it. */
  async write(fact, { isMark = false } = {}) {
    await this.select(fact);
    await this.press(`${isMark ? "Shift+" : ""}Digit${fact[5]}`);
  }

  pencil(fact) {
    return this.write(fact, { isMark: true });
  }

  async press(...keys) {
    for (const [key, modifier] of keys.map((each) => each.split("+").reverse())) {
      if (modifier) await this.page.keyboard.down(modifier);
      // Firefox's driver knows no layout, and would send the digit itself.
      const isSign = this.setting.browser === "firefox" && modifier === "Shift" && key.startsWith("Digit");
      await this.page.keyboard.press(isSign ? ")!@#$%^&*("[key[5]] : key);
      if (modifier) await this.page.keyboard.up(modifier);
    }
  }

  /** Sends a key as another keyboard would. */
  pressAs(event) {
    return this.page.evaluate(
      (init) =>
        document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { ...init, bubbles: true })),
      event,
    );
  }

  /** Asks for a hint, and goes through its stages to the step. */
  async wholeHint() {
    await this.press("h");
    await this.sees("Look for:");
    await this.press("h", "h");
    await this.find("Apply");
  }

  /** What the board shows: a digit or a dot for each cell, each cell's pencil marks, and the cells at fault. What a hint lends is not hers. */
  board() {
    return this.page.$eval("main .board", (board) => {
      const shown = (kinds) =>
        [...board.querySelector(".cells").children].map((cell) =>
          [...cell.querySelectorAll(kinds)].map((it) => it.dataset.digit).join(""),
        );
      const faults = [...board.querySelectorAll("[aria-invalid=true]")].map((cell) =>
        cell.ariaLabel.slice(0, 4),
      );
      return {
        digits: shown(".given, .placed:not(.lent)")
          .map((digit) => digit || ".")
          .join(""),
        marks: shown(".mark:not(.lent)"),
        faults,
      };
    });
  }

  async digits() {
    return (await this.board()).digits;
  }

  /** Waits for what Hint or Why? has asked. */
  answered() {
    return this.until(() => !document.querySelector("[aria-busy=true]"));
  }

  /** Pastes into the dialog of the first screen. */
  async paste(text) {
    await this.tap("Paste");
    await this.page.$eval("dialog textarea", (field, value) => (field.value = value), text);
    await this.tap("Open");
  }

  /** Styles the page as for paper. Firefox's driver cannot emulate that, so the media queries are rewritten. */
  print() {
    return this.page.evaluate(() => {
      dispatchEvent(new Event("beforeprint"));
      for (const { media } of [...document.styleSheets].flatMap((sheet) => [...sheet.cssRules])) {
        if (media)
          media.mediaText = media.mediaText.replace(/print|screen/, (it) =>
            it === "print" ? "screen" : "print",
          );
      }
    });
  }

  /** The keys of the stored games. */
  stored() {
    return this.page.evaluate(() => Object.keys(localStorage).filter((key) => /^whydoku\d*:/.test(key)));
  }

  /** Whether all of each element is in the window. */
  hasInView(...selectors) {
    const isInView = (selector) => {
      const { top, bottom, left, right, height } = document.querySelector(selector).getBoundingClientRect();
      return height > 0 && Math.min(top, left) >= 0 && bottom <= innerHeight && right <= innerWidth;
    };
    return Promise.all(selectors.map((each) => this.page.evaluate(isInView, each))).then((all) =>
      all.every(Boolean),
    );
  }

  /** Fails if axe finds fault with the screen, a control is under 44 px, or the page scrolls sideways. */
  async checkAccess() {
    if (!(await this.page.evaluate(() => "axe" in window))) await this.page.evaluate(axe.source);
    const faults = await this.page.evaluate(async () => {
      const { violations } = await window.axe.run(
        { exclude: ["svg"] },
        { resultTypes: ["violations"], preload: false },
      );
      const isSmall = (it) => it.offsetParent && Math.min(it.offsetWidth, it.offsetHeight) < 44;
      return [
        ...violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
        ...[...document.querySelectorAll("button, select, input")]
          .filter(isSmall)
          .map((it) => `small: ${it.outerHTML}`),
        ...(document.documentElement.scrollWidth > innerWidth ? ["scrolls sideways"] : []),
      ];
    });
    assert.deepEqual(faults, []);
  }

  /** The text of the position, from the clipboard or from the dialog that stands in for it. */
  async copied(...names) {
    await this.page.evaluate(() =>
      Object.defineProperty(navigator, "clipboard", { value: undefined, configurable: true }),
    );
    await this.tap(...names);
    const text = await this.until(() => document.querySelector("dialog textarea")?.value);
    await this.tap("Close");
    return text;
  }
}
