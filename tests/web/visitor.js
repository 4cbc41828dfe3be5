// A visitor to the playground, for the tests: one browser, and a new page for each test.
import assert from "node:assert/strict";
import { join } from "node:path";
import { after } from "node:test";
import { serve } from "../../solver/playground/server.js";
import { idle, launch, top } from "./support.js";

/** @import { BrowserContextOptions, Page } from "playwright-core" */

export const traffic = { bytes: 0 };
const { server, url } = await serve(join(top, "build/web/site"), 0, (size) => {
  traffic.bytes += size;
});
const browser = await launch();
after(() => browser.close().then(() => server.close()));

/**
 * Opens the playground, and waits for its first build. The test fails if the page throws, logs an
 * error or asks anything of another host.
 * @param {import("node:test").TestContext} t
 * @param {Record<string, string> | string} [link] its parts, or all of it
 * @param {BrowserContextOptions} [options]
 */
export async function visit(t, link = {}, options = {}) {
  const viewport = { width: 1280, height: 1100 };
  const page = await browser.newPage({ viewport, reducedMotion: "reduce", ...options });
  /** @type {string[]} */
  const errors = [];
  page.on("pageerror", (error) => errors.push(String(error.stack)));
  page.on("console", (message) => {
    // The browser itself logs each request of a test that has gone offline.
    if (message.type() === "error" && !message.text().includes("ERR_INTERNET_DISCONNECTED")) {
      errors.push(message.text());
    }
  });
  page.on("request", (request) => request.url().includes(url) || errors.push(request.url()));
  t.after(async () => {
    await page.context().close();
    assert.deepEqual(errors, []);
  });
  await page.goto(typeof link === "string" ? link : `${url}#${new URLSearchParams(link)}`);
  await idle(page);
  return page;
}

/** Par, moves made and moves left. @param {Page} page */
export const score = (page) => page.locator(".score dd").allTextContents();

/** @param {Page} page */
export const position = (page) => page.inputValue("#start");

/** @param {Page} page @param {string} id of a button that begins a task */
export async function finish(page, id) {
  await page.click(id);
  await idle(page);
}

/** @param {Page} page @param {string} cell as in "a1" @returns {Promise<[x: number, y: number]>} */
export async function middle(page, cell) {
  const box = await page.locator(`#board-${cell}`).boundingBox();
  assert.ok(box);
  return [box.x + box.width / 2, box.y + box.height / 2];
}

/** @param {Page} page @param {string[]} cells */
export async function click(page, ...cells) {
  for (const cell of cells) {
    await page.mouse.click(...(await middle(page, cell)));
  }
}

/** @param {Page} page @param {string} from @param {string} to */
export async function drag(page, from, to) {
  await page.mouse.move(...(await middle(page, from)));
  await page.mouse.down();
  await page.mouse.move(...(await middle(page, to)), { steps: 3 });
  await page.mouse.up();
}

/** @param {Page} page @param {string[]} keys */
export async function press(page, ...keys) {
  await page.focus("#board");
  for (const key of keys) {
    await page.keyboard.press(key);
  }
}
