// The playground in headless Chromium: building, playing, and taking a puzzle away.
/* global addEventListener, CSSTransition, getComputedStyle, location -- in scripts for the page */
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { EXAMPLES } from "../../solver/playground/page/examples.js";
import { idle, nativeTable, run, top, work } from "./support.js";
import { click, drag, finish, middle, position, press, score, traffic, visit } from "./visitor.js";

/** @import { Page } from "playwright-core" */

/** @param {string} name */
const definitionOf = (name) => readFileSync(join(top, `docs/puzzles/${name}.puzzle`), "utf8");

/** @param {Page} page @param {string} selector */
const text = async (page, selector) => (await page.textContent(selector)) ?? "";

/** Saves a button's files in the work folder. @param {Page} page @param {string} id @param {number} count */
async function download(page, id, count) {
  /** @type {Promise<void>[]} */
  const saving = [];
  const begun = page.waitForEvent(
    "download",
    (file) => saving.push(file.saveAs(join(work, file.suggestedFilename()))) === count,
  );
  await page.click(id);
  await begun;
  await Promise.all(saving);
}

test("the first page is playable after at most 200 KiB", async (t) => {
  traffic.bytes = 0;
  const page = await visit(t);
  await click(page, "b1");
  assert.deepEqual(await score(page), ["8", "1", "7"]);
  t.diagnostic(`${traffic.bytes} bytes`);
  assert.ok(traffic.bytes <= 200 * 1024);
});

test("an edited definition is corrected, built, solved in par and taken away as C", async (t) => {
  const page = await visit(t);
  const five = definitionOf("eight")
    .replace("3x3", "3x2")
    .replace(" 6 7 8\n", "\n")
    .replace("123/456/780", "123/450");

  await page.fill("#definition", five.replace("positions", "postions"));
  await page.getByRole("button", { name: "Line 4, column 1" }).click();
  assert.match(await text(page, "#report"), /'postions'.*positions/);
  const caret = await page.$eval("textarea", (area) => area.selectionStart);
  assert.equal(caret, five.indexOf("positions"));
  assert.ok(await page.isVisible("#marked-line"));

  await page.fill("#definition", five);
  await finish(page, "#build");
  assert.equal(await text(page, "#report"), "");
  assert.match(await text(page, "#facts"), /^720 positions, at most 21 moves apart/);

  await page.locator("#distance").fill("21");
  assert.equal(await text(page, "#count"), "1 position at 21 moves");
  await page.click("#deal");
  assert.equal(await position(page), "450/123");
  for (let move = 0; move < 21; move++) {
    await page.dblclick("#hint");
  }
  assert.deepEqual(await score(page), ["21", "21", "0"]);
  assert.equal(await position(page), "123/450");
  assert.match(await text(page, "#status"), /Solved in 21 moves: par!/);

  await page.fill("#name", "five-tiles");
  await download(page, "#save-c", 2);
  const program = `#include "five_tiles.h"
    #include <stdio.h>
    int main(void) {
        uint8_t start[FIVE_TILES_CELLS], goal[FIVE_TILES_CELLS];
        five_tiles_parse("450/123", start);
        five_tiles_parse("123/450", goal);
        printf("%d", five_tiles_distance(start, goal));
    }`;
  writeFileSync(join(work, "main.c"), program);
  run("cc", "-std=c11", "-Wall", "-Werror", "main.c", "five_tiles.c", "-o", "five");
  assert.equal(run("./five"), "21");

  await download(page, "#save-definition", 1);
  await download(page, "#save-table", 1);
  const native = readFileSync(nativeTable(join(work, "five-tiles.puzzle")));
  assert.ok(native.equals(readFileSync(join(work, "five-tiles.table"))));

  await page.fill("#name", "5");
  await finish(page, "#save-c");
  assert.match(await text(page, "#take-error"), /letter/);
});

test("a build shows its progress and can be stopped, and the last puzzle plays on", async (t) => {
  const page = await visit(t, { example: "river" });
  await page.getByRole("button", { name: "24 knights" }).click();
  await page.locator("#stage", { hasText: /Building the table: \w/ }).waitFor();
  const ended = page.workers().map((worker) => worker.waitForEvent("close"));
  await finish(page, "#stop");
  assert.equal((await Promise.all(ended)).length, 1);
  assert.match(await text(page, "#report"), /^Stopped/);
  await page.getByRole("button", { name: "goat" }).click();
  assert.deepEqual(await score(page), ["7", "1", "6"]);

  // The name is now that of the rules in the editor, and not of the table.
  await page.fill("#name", "knights");
  await download(page, "#save-table", 1);
  await download(page, "#save-c", 2);
  const native = readFileSync(nativeTable("docs/puzzles/river.puzzle"));
  assert.ok(native.equals(readFileSync(join(work, "river.table"))));
  assert.match(readFileSync(join(work, "river.h"), "utf8"), /river_distance/);
});

test("a puzzle that is too large is called so, and a smaller one then builds", async (t) => {
  const page = await visit(t, { definition: definitionOf("lights-out").replace("5x5", "9x9") });
  assert.match(await text(page, "#report"), /too large for a table.*fewest --live.*2\^28/);
  assert.doesNotMatch(await text(page, "#report"), /browser|64 MiB/);
  await page.fill("#definition", definitionOf("lights-out").replace("5x5", "2x2"));
  await finish(page, "#build");
  assert.match(await text(page, "#facts"), /^16 positions/);
});

test("a table that is too large only for the page is sent to the command", async (t) => {
  const page = await visit(t, { example: "river" });
  // Filling the real limit would take minutes.
  await page.route("**/jobs.js", async (route) => {
    const response = await route.fetch();
    const body = (await response.text()).replace("MAX_MIB = 64", "MAX_MIB = 0");
    await route.fulfill({ response, body });
  });
  await page.reload();
  await idle(page);
  assert.match(await text(page, "#report"), /too large for the browser.*limit of 0 MiB$/);
  assert.doesNotMatch(await text(page, "#report"), /--/);
});

test("a shared link brings the same game, and its text is never markup", async (t) => {
  const markup = "<img src=x onerror=alert(1)>";
  const definition = `# ${markup}\nboard 3x1\nsymbols <b> <i> &lt;\nmove <hr> = step a1 anywhere\n`;
  const first = await visit(t, { definition: `${definition}move <u> = (a1 b1)\n` });
  await first.fill("#definition", definition.replace(" anywhere", " b1 c1"));
  await first.fill("#name", markup);
  await finish(first, "#build");
  await first.fill("#start", "<i> <b> <b>");
  await first.fill("#goal", "<b> &lt; &lt;");
  await first.press("#goal", "Enter");
  await first.click("#share");

  const page = await visit(t, await first.inputValue("#link"));
  assert.equal(await page.inputValue("#definition"), await first.inputValue("#definition"));
  assert.deepEqual([await position(page), ...(await score(page))], ["<i> <b> <b>", "2", "0", "2"]);
  assert.equal(await text(page, "#title"), markup);
  assert.equal((await text(page, "#about")).trim(), markup);
  assert.equal(await text(page, "#moves"), "<hr>");
  await page.fill("#definition", "<hr>");
  await page.locator("#report", { hasText: "'<hr>'" }).waitFor();
  assert.equal(await page.locator("main :is(img, b, i, hr)").count(), 0);
});

test("the visitor's own rules outlast an edited example and a reload", async (t) => {
  const definition = "board 2x1\nsymbols a b\nmove step a1\n";
  const page = await visit(t, { definition });
  await finish(page, "#examples :text-is('River crossing')");
  await page.press("#definition", "Space");
  const edited = await page.inputValue("#definition");
  await finish(page, "#examples :text-is('Your own')");
  assert.equal(await page.inputValue("#definition"), definition);
  await finish(page, "#examples :text-is('Your own 2')");
  assert.equal(await page.inputValue("#definition"), edited);

  await page.reload();
  await idle(page);
  await page.goBack();
  await page.locator("#facts", { hasText: /^4 positions/ }).waitFor();
  assert.equal(await page.inputValue("#definition"), definition);
});

test("a link's positions are played if valid, and otherwise reported", async (t) => {
  const page = await visit(t, { example: "river", start: "RRRR", goal: "LLLL" });
  assert.equal(await position(page), "RRRR");
  assert.match(await text(page, "#position-error"), /link's goal.*a goal of their own/);
  /** @type {[link: string, start: string, goal: string, error: RegExp][]} */
  const links = [
    ["start=W.B/.../B.W&goal=W.W/.../B.B", "W.B/.../B.W", "W.W/.../B.B", /^$/],
    ["start=WWB/.B./...&goal=W.B/.W./B..", "WWB/.B./...", "W.B/.W./B..", /^$/],
    ["start=W.X&goal=B.W/.../B.W", "W.W/.../B.B", "B.W/.../B.W", /link's start.*'X'/],
    ["goal=W", "W.W/.../B.B", "B.B/.../W.W", /link's goal.*expected 9/],
  ];
  for (const [link, start, goal, error] of links) {
    await page.evaluate((hash) => {
      location.hash = hash;
      return new Promise((resolve) => addEventListener("hashchange", () => resolve(null)));
    }, `example=guarini&${link}`);
    await idle(page);
    assert.deepEqual([await position(page), await page.inputValue("#goal")], [start, goal]);
    assert.match(await text(page, "#position-error"), error);
  }
});

test("offline, checking and building say so, and work again online", async (t) => {
  const page = await visit(t, { example: "river" });
  await page.context().route("**/*", (route) => route.abort("internetdisconnected"));
  await page.press("#definition", "Space");
  await page.locator("#report", { hasText: /^The generator's files.*offline/ }).waitFor();
  await finish(page, "#examples :text-is('Hanoi')");
  assert.match(await text(page, "#report"), /hanoi.puzzle could not be fetched.*offline/);
  await finish(page, "#build");
  assert.match(await text(page, "#report"), /^The generator's files.*offline/);
  await page.context().unroute("**/*");
  await finish(page, "#build");
  assert.equal(await text(page, "#report"), "");
});

test("unless motion is reduced, a tile slides to its cell", async (t) => {
  const link = { example: "guarini", start: "W.W/.../B.B" };
  const page = await visit(t, link, { reducedMotion: "no-preference" });
  // One script makes the move and seeks in the animation, so no clock is involved.
  const [before, during, after] = await page.$eval("#moves button", (move) => {
    /** @type {HTMLElement} */ (move).click();
    const [slide] = document
      .getAnimations()
      .filter((each) => each instanceof CSSTransition && each.transitionProperty === "translate");
    const effect = /** @type {KeyframeEffect} */ (slide.effect);
    return [0, 0.3, 1].map((share) => {
      slide.currentTime = share * Number(effect.getComputedTiming().endTime);
      return effect.target?.getBoundingClientRect().x ?? NaN;
    });
  });
  assert.ok((during - before) * (after - during) > 0, `${before}, ${during}, ${after}`);
});

test("the colours follow the visitor's choice of dark or light", async (t) => {
  const page = await visit(t, { example: "river" }, { colorScheme: "dark" });
  /** The text's and then the card's. */
  const shades = async () => {
    const colours = await page.$eval("#play", (card) => {
      const { color, backgroundColor } = getComputedStyle(card);
      return [color, backgroundColor];
    });
    return colours.map((rgb) => (Number(rgb.match(/\d+/g)?.[1]) < 128 ? "dark" : "light"));
  };
  assert.deepEqual(await shades(), ["light", "dark"]);
  await page.emulateMedia({ colorScheme: "light" });
  assert.deepEqual(await shades(), ["dark", "light"]);
});

test("a typed position is played, or refused with the reason", async (t) => {
  const page = await visit(t);
  await page.locator("#distance").fill("30");
  assert.equal(await text(page, "#count"), "221 positions at 30 moves");
  /** @type {[string, string, RegExp][]} */
  const typed = [
    ["867 254 301", "#par", /^31$/],
    ["213/456/780", "#status", /^No moves lead from here/],
    ["123/456/789", "#position-error", /'9' is not a symbol/],
    ["123/456/788", "#position-error", /2 of '8'/],
  ];
  for (const [start, selector, expected] of typed) {
    await page.fill("#start", start);
    await page.press("#start", "Enter");
    assert.match(await text(page, selector), expected);
  }
});

test("on a small phone, with a wide and large font, nothing spills out of its place", async (t) => {
  for (const example of ["eight", "rush-hour", "pancakes"]) {
    const page = await visit(t, { example }, { viewport: { width: 320, height: 640 } });
    const spilling = await page.evaluate(() => {
      document.documentElement.style.font = "112% monospace";
      const parts = "html, .card, .heading, .score, .score div, .actions, .axis, .fields, button";
      return [...document.querySelectorAll(parts)]
        .filter((part) => part.scrollWidth > part.clientWidth)
        .map((part) => part.id || part.className || part.tagName);
    });
    assert.deepEqual(spilling, [], example);
  }
});

test("tiles follow taps, drags and keys; undo, restart and the solution follow them", async (t) => {
  const phone = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
  const page = await visit(t, { example: "eight", start: "123/405/786" }, phone);
  const tile = await page.$("#board [data-symbol='2']");
  await page.touchscreen.tap(...(await middle(page, "b3")));
  assert.equal(await position(page), "103/425/786");
  assert.deepEqual(await tile?.boundingBox(), await page.locator("#board-b2").boundingBox());
  await drag(page, "a3", "b3");
  await press(page, "ArrowUp", "ArrowRight");
  assert.equal(await position(page), "413/025/786");
  await page.click("#undo");
  assert.deepEqual([await position(page), ...(await score(page))], ["013/425/786", "2", "2", "4"]);
  await page.click("#restart");
  await page.click("#solve");
  await page.getByText("Solved in 2 moves").waitFor();
});

test("a car slides as one piece, and any length is one move", async (t) => {
  const page = await visit(t, {
    example: "rush-hour",
    start: "IBBxoo/IooLDD/JAALoo/JoKEEM/FFKooM/GGHHHM",
  });
  assert.equal(await page.locator("#board .right[data-symbol=H]").count(), 2);
  await drag(page, "f2", "f3");
  assert.equal(await position(page), "IBBxoo/IooLDD/JAALoM/JoKEEM/FFKooM/GGHHHo");
  await drag(page, "c1", "d1");
  await click(page, "a1");
  assert.equal(await position(page), "IBBxoo/IooLDD/JAALoM/JoKEEM/FFKooM/oGGHHH");

  const definition =
    "board 5x2\nsymbols . A B\npositions from AA.../B....\nmove slide A B over . repeated";
  const open = await visit(t, { definition, start: "AA.../B....", goal: "...AA/B...." });
  await press(open, "Enter", "ArrowRight", "ArrowRight", "ArrowRight");
  assert.deepEqual(await score(open), ["1", "1", "0"]);
  await click(open, "a1", "d1");
  assert.equal(await position(open), "...AA/...B.");
});

/** @type {[example: string, start: string, taps: string[], after: string][]} */
const TAPS = [
  ["guarini", "W.W/.../B.B", ["a3", "b1"], "..W/.../BWB"],
  ["pegs", "./oo/ooo/oooo/ooooo", ["c3"], "o/o./oo./oooo/ooooo"],
  ["lights-out", "#..../...../...../.....", ["a4", "c1"], ".#.../#..../..#../.###."],
  ["clocks", "3 3 3/3 3 3/3 3 3", ["a3"], "6 6 3/6 6 3/3 3 3"],
  ["rings", "bwwwwww/wwww/bbbbwwb", ["b3"], "wbwwwww/bwww/bbwbwwb"],
  ["swap-game", "213/456/789", ["b2", "b1"], "213/486/759"],
  ["river", "LLLL", ["c1", "a1"], "LLRL"],
  ["pancakes", "2 1 3 4 5 6 7 8 9 10", ["f1"], "6 5 4 3 1 2 7 8 9 10"],
  ["klotski", "^QQ^/vQQv/^<>^/voov/o..o", ["b2"], "^QQ^/vQQv/^<>^/v.ov/oo.o"],
  ["sokoban", "@../.$.$./..../..$../....../...", ["b6", "c6"], ".../.@$$./..../..$../....../..."],
];

test("each quick example builds, a hint brings it closer, and taps mean its moves", async (t) => {
  const page = await visit(t, { example: "river" });
  const skipped = ["eight", "rush-hour"]; // played above
  for (const { name, title } of EXAMPLES.filter((e) => !e.slow && !skipped.includes(e.name))) {
    await t.test(name, async () => {
      await finish(page, `#examples button:text-is("${title}")`);
      assert.equal(await text(page, "#title"), title);
      await page.dblclick("#hint");
      const [par, made, left] = (await score(page)).map(Number);
      assert.deepEqual([made, left], [1, par - 1]);
      for (const [, start, taps, after] of TAPS.filter(([example]) => example === name)) {
        await page.fill("#start", start);
        await page.press("#start", "Enter");
        await click(page, ...taps);
        assert.equal(await position(page), after);
      }
    });
  }
});
