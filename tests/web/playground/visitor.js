// A visitor to the playground: one browser, a new tab for each visit, and real input events.
/* global getComputedStyle -- in scripts for the page */
import assert from "node:assert/strict";
import { existsSync, readdirSync, renameSync, statSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { serve } from "../../../solver/playground/server.js";
import { downloads, idle, inFirefox, launch, paste, top, work } from "../support.js";

/**
 * @import { KeyInput, Page, Viewport } from "puppeteer-core"
 * @typedef {[x: number, y: number]} Point in the window
 */

export const WIDE = { width: 1280, height: 1500 };
export const PHONE = { width: 360, height: 740, hasTouch: true, isMobile: true };
const PATIENCE = 60_000; // milliseconds

/** What a test may do to the server; each visit ends by undoing it. */
export const site = {
  bytes: 0,
  offline: false,
  /** @type {((path: string, bytes: Buffer) => Buffer | Promise<Buffer>) | undefined} */
  filter: undefined,
};
const { server, url } = await serve(join(top, "build/web/site"), 0, (path, bytes) => {
  site.bytes += bytes.length;
  return site.filter?.(path, bytes) ?? bytes;
});
server.prependListener("request", ({ socket }) => site.offline && socket.destroy());
const browser = await launch();

export const leave = () => browser.close().then(() => server.close().closeAllConnections());

/** @param {Record<string, string>} parts */
const hashOf = (parts) => `#${new URLSearchParams(parts)}`;

/**
 * Opens the playground, and waits for its first build. The test fails if the page throws.
 * @param {{ after: (end: () => Promise<void>) => void }} t
 * @param {Record<string, string> | string} [link] its parts, or all of it
 * @param {Viewport} [viewport]
 */
export async function visit(t, link = {}, viewport = WIDE) {
  const page = await browser.newPage();
  /** @type {string[]} */
  const errors = [];
  page.on("pageerror", (error) => errors.push(String(error)));
  t.after(async () => {
    Object.assign(site, { offline: false, filter: undefined });
    await page.close();
    assert.deepEqual(errors, []);
  });
  // Firefox takes touch events without being made a phone, which it cannot be.
  await page.setViewport(inFirefox ? { width: viewport.width, height: viewport.height } : viewport);
  await page.goto(typeof link === "string" ? link : url + hashOf(link));
  await idle(page);
  return new Visitor(page);
}

export class Visitor {
  /** @param {Page} page */
  constructor(page) {
    this.page = page;
  }

  idle = () => idle(this.page);

  /** Follows a link within the page. @param {Record<string, string>} parts */
  async follow(parts) {
    await this.page.evaluate((hash) => {
      const followed = new Promise((done) => globalThis.addEventListener("hashchange", done));
      document.location.hash = hash;
      return followed.then(() => {});
    }, hashOf(parts));
    await this.idle();
  }

  async reload() {
    await this.page.reload();
    await this.idle();
  }

  /** @param {string} selector */
  text = (selector) => this.page.$eval(selector, (element) => element.textContent ?? "");

  /** @param {string} selector */
  texts = (selector) => this.page.$$eval(selector, (all) => all.map((each) => each.textContent));

  /** @param {string} selector of a field */
  value = (selector) =>
    this.page.$eval(selector, (element) => /** @type {HTMLInputElement} */ (element).value);

  /** @param {string} selector @param {string} name of a CSS property */
  style = (selector, name, pseudo = "") =>
    this.page.$eval(
      selector,
      (element, property, of) => getComputedStyle(element, of).getPropertyValue(property),
      name,
      pseudo,
    );

  /** @param {string} selector */
  box = (selector) =>
    this.page.$eval(selector, (element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return { x, y, width, height };
    });

  /** Whether it can be seen without scrolling. @param {string} selector */
  sees = (selector) =>
    this.page.$eval(selector, (element) => {
      const box = element.getBoundingClientRect();
      const inWindow = box.bottom > 0 && box.top < globalThis.innerHeight;
      return inWindow && element.checkVisibility({ visibilityProperty: true });
    });

  /** @param {string} selector @param {RegExp} pattern */
  until = (selector, pattern) =>
    this.page.waitForFunction(
      (where, source) => new RegExp(source).test(document.querySelector(where)?.textContent ?? ""),
      { polling: 20, timeout: PATIENCE },
      selector,
      pattern.source,
    );

  position = () => this.value("#start");
  status = () => this.text("#status");
  /** Par, what has been spent, and what is left. */
  score = () => this.texts(".score dd");

  /**
   * @param {string} target a selector that begins with "#"; or a spot's name, as in "a1"; or "@"
   *   and the name of a tile
   * @returns {Promise<Point>}
   */
  middle = (target) =>
    this.page.evaluate((wanted) => {
      const isTile = wanted.startsWith("@");
      const selector = `#board .${isTile ? "piece:not(.gone)" : "cell"}[data-name="${wanted.slice(Number(isTile))}"]`;
      const element = document.querySelector(wanted.startsWith("#") ? wanted : selector);
      element?.getAnimations().forEach((each) => each.finish());
      element?.scrollIntoView({ block: "nearest", inline: "nearest" });
      const { x = NaN, y = NaN, width = 0, height = 0 } = element?.getBoundingClientRect() ?? {};
      if (width === 0) {
        throw new Error(`the page shows no ${wanted}`);
      }
      return /** @type {Point} */ ([Math.round(x + width / 2), Math.round(y + height / 2)]);
    }, target);

  /** @param {string[]} targets */
  async click(...targets) {
    for (const target of targets) {
      await this.page.mouse.click(...(await this.middle(target)));
    }
  }

  /** @param {string} target */
  async doubleClick(target) {
    await this.page.mouse.click(...(await this.middle(target)), { count: 2 });
  }

  /** Clicks a button that begins a task, and waits for its end. @param {string} target */
  async finish(target) {
    await this.click(target);
    await this.idle();
  }

  /** @param {string} title @returns {Promise<string>} the selector of its button among the puzzles */
  async choice(title) {
    const titles = await this.texts("#examples button");
    const place = titles.findIndex((each) => each?.replace(" slow to build", "") === title);
    return `#examples button:nth-child(${place + 1})`;
  }

  /** @param {string} title */
  choose = async (title) => this.finish(await this.choice(title));

  /** @param {string} from @param {string} to */
  async drag(from, to) {
    const { mouse } = this.page;
    await mouse.move(...(await this.middle(from)));
    await mouse.down();
    await mouse.move(...(await this.middle(to)), { steps: 3 });
    await mouse.up();
  }

  /** A finger goes down, moves by so many pixels, and lifts. @param {string | Point} target */
  async touch(target, dx = 0, dy = 0) {
    const [x, y] = typeof target === "string" ? await this.middle(target) : target;
    const finger = await this.page.touchscreen.touchStart(x, y);
    for (const share of dx === 0 && dy === 0 ? [] : [0.4, 0.8, 1]) {
      await finger.move(Math.round(x + share * dx), Math.round(y + share * dy));
    }
    await finger.end();
  }

  /** To whatever has the focus. @param {KeyInput[]} keys */
  async press(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
    }
  }

  /** Replaces a field's text, as by pasting. @param {string} selector @param {string} text */
  async fill(selector, text) {
    await this.page.focus(selector);
    await paste(this.page, text);
  }

  /** Types a start, and plays it. @param {string} start */
  async playFrom(start) {
    await this.fill("#start", start);
    await this.press("Enter");
  }

  /** Moves the slider by keys. @param {number} distance */
  async slide(distance) {
    const steps = distance - Number(await this.value("#distance"));
    await this.page.focus("#distance");
    await this.press(...Array(Math.abs(steps)).fill(steps < 0 ? "ArrowLeft" : "ArrowRight"));
  }

  /** Waits for these downloads and no others, and moves them to the work folder. @param {string[]} names */
  async receive(...names) {
    const whole = (/** @type {string} */ name) =>
      existsSync(join(downloads, name)) && statSync(join(downloads, name)).size > 0;
    const done = () => names.every(whole) && readdirSync(downloads).length === names.length;
    for (const began = Date.now(); !done(); await setTimeout(20)) {
      assert.ok(Date.now() - began < PATIENCE, `wanted ${names}; got ${readdirSync(downloads)}`);
    }
    names.forEach((name) => renameSync(join(downloads, name), join(work, name)));
  }
}
