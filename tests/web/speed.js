// See speed.sh. Each round has a new browser, so no compiled code is kept from the last. The
// browser's time is its worker's, from starting the WebAssembly instance to holding the table's
// bytes; the native time is the whole command's.
import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { setTimeout } from "node:timers/promises";
import { serve } from "../../solver/playground/server.js";
import { generator, idle, launch, paste, run, top } from "./support.js";

const TARGET = 3;
const definition = resolve(process.argv[2]);
const rounds = Number(process.argv[3]);

// The programs that this one starts inherit its core.
const core = run("taskset", "-cp", String(process.pid)).match(/: (\d+)/)?.[1] ?? "0";
run("taskset", "-acp", core, String(process.pid));

const { server, url } = await serve(join(top, "build/web/site"), 0);
const [native, browser] = /** @type {number[][]} */ ([[], []]);
for (let round = 0; round < rounds; round++) {
  const began = performance.now();
  run(generator, definition, "--table", "timed.table");
  native.push((performance.now() - began) / 1000);

  const chromium = await launch();
  const page = await chromium.newPage();
  // An empty definition builds nothing, so the browser starts and draws the page before the clock.
  await page.goto(`${url}#definition=`);
  await idle(page);
  await page.focus("#definition");
  await paste(page, readFileSync(definition, "utf8"));
  await setTimeout(2000);
  await page.click("#build");
  await idle(page);
  browser.push(Number(await page.$eval("p#facts", ({ dataset }) => dataset.seconds)));
  await chromium.close();
}
server.close();

/** @param {number[]} times */
const median = (times) => times.toSorted((a, b) => a - b)[times.length >> 1];
for (const [name, times] of Object.entries({ native, browser })) {
  console.log(
    `${name}: median ${median(times).toFixed(3)} s, least ${Math.min(...times).toFixed(3)} s`,
  );
}
const ratio = median(browser) / median(native);
console.log(`ratio of the medians: ${ratio.toFixed(2)}; the target is at most ${TARGET}`);
process.exitCode = ratio <= TARGET ? 0 : 1;
