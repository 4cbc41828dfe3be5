// What the tests and the benchmark share. tools.sh has prepared what they need.
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import puppeteer from "puppeteer-core";

/** @import { Page } from "puppeteer-core" */

export const top = fileURLToPath(new URL("../..", import.meta.url));
export const generator = process.env.FEWEST_GEN ?? join(top, "build/fewest-gen");

/** A folder outside the checkout, removed at the end. */
export const work = mkdtempSync(join(tmpdir(), "fewest-web-"));
process.on("exit", () => rmSync(work, { recursive: true }));

/** Runs a program in that folder. @param {string} program @param {string[]} words */
export const run = (program, ...words) =>
  execFileSync(program, words, { cwd: work, encoding: "utf8", stdio: "pipe" });

/** @param {string} definition a path from the top @returns {string} the table's path */
export function nativeTable(definition) {
  const table = join(work, `${basename(definition, ".puzzle")}.native`);
  run(generator, definition.startsWith("/") ? definition : join(top, definition), "--table", table);
  return table;
}

/** Where the browser saves files. */
export const downloads = join(work, "downloads");
mkdirSync(downloads);

export const inFirefox = process.env.FEWEST_BROWSER === "firefox";

/** Starts the system's own Chromium, or with FEWEST_BROWSER=firefox its Firefox. */
export function launch() {
  const find = inFirefox ? "command -v firefox-esr || command -v firefox" : "command -v chromium";
  const executablePath = run("sh", "-c", find).trim();
  return inFirefox
    ? puppeteer.launch({
        browser: "firefox",
        executablePath,
        extraPrefsFirefox: {
          "browser.download.folderList": 2,
          "browser.download.dir": downloads,
          "browser.download.alwaysOpenPanel": false,
        },
      })
    : puppeteer.launch({
        executablePath,
        // The sandbox refuses to run as root, as in a container.
        args: ["--no-sandbox", "--disable-gpu", "--disable-quic"],
        downloadBehavior: { policy: "allow", downloadPath: downloads },
      });
}

/** Waits until the playground has no task and no search under way. @param {Page} page */
export const idle = (page) =>
  page.waitForFunction(
    () =>
      document.getElementById("progress")?.hidden &&
      !["building", undefined].includes(document.body.dataset.puzzle) &&
      !document.querySelector("#score[aria-busy=true]:not([inert])"),
    { polling: 20, timeout: 120_000 },
  );

/** Replaces the text of the field that has the focus. @param {Page} page @param {string} text */
export const paste = (page, text) =>
  page.evaluate((pasted) => {
    document.execCommand("selectAll");
    document.execCommand("insertText", false, pasted);
  }, text);
