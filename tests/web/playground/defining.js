// Defining: nothing typed is lost, and an old puzzle never passes for the new one.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { nativeTable, run, top, work } from "../support.js";
import { PHONE, site, visit } from "./visitor.js";

const REPORT = "#definition-report";

/** @param {string} name */
const definitionOf = (name) => readFileSync(join(top, `docs/puzzles/${name}.puzzle`), "utf8");

/** @param {string} name */
const saved = (name) => readFileSync(join(work, name));

const FIVE = definitionOf("eight")
  .replace("3x3", "3x2")
  .replace(" 6 7 8\n", "\n")
  .replace("123/456/780", "123/450");

/** Holds back the next request for a file until `release` is called. @param {string} wanted */
function holdFile(wanted) {
  const hold = { release() {}, reached: Promise.resolve() };
  hold.reached = new Promise((reached) => {
    site.filter = (path, bytes) => {
      if (path !== wanted) {
        return bytes;
      }
      site.filter = undefined;
      reached();
      return new Promise((send) => (hold.release = () => send(bytes)));
    };
  });
  return hold;
}

test("an edited definition is corrected, built, solved in par and taken away as C", async (t) => {
  const visitor = await visit(t, { example: "river" });
  await visitor.fill("#definition", FIVE.replace("positions", "postions"));
  await visitor.until(REPORT, /^Line 4, column 1.*'postions'.*positions/);
  await visitor.click(`${REPORT} button`);
  const caret = await visitor.page.$eval("textarea#definition", (area) => area.selectionStart);
  assert.equal(caret, FIVE.indexOf("positions"));
  assert.ok(await visitor.sees(".marked-line:not([hidden])"));

  await visitor.fill("#definition", FIVE);
  await visitor.finish("#build");
  assert.equal(await visitor.text(REPORT), "");
  assert.match(await visitor.text("#facts"), /^720 positions, at most 21 moves apart/);

  await visitor.slide(21);
  assert.equal(await visitor.text("#count"), "1 position at 21 moves");
  await visitor.click("#deal");
  await visitor.until("#par", /21/);
  assert.equal(await visitor.position(), "450/123");
  await visitor.page.focus("#hint");
  await visitor.press(...Array(42).fill("Enter"));
  assert.equal(await visitor.position(), "123/450");
  assert.match(await visitor.status(), /Solved in 21 moves: par!/);

  await visitor.fill("#name", "5-tiles");
  await visitor.finish("#save-c");
  assert.match(await visitor.text("#take-error"), /letter.*Call it tiles_5$/);
  await visitor.click("#take-error button");
  await visitor.receive("tiles_5.h", "tiles_5.c");
  const program = `#include "tiles_5.h"
    #include <stdio.h>
    int main(void) {
        uint8_t start[TILES_5_CELLS], goal[TILES_5_CELLS];
        tiles_5_parse("450/123", start);
        tiles_5_parse("123/450", goal);
        printf("%d", tiles_5_distance(start, goal));
    }`;
  writeFileSync(join(work, "main.c"), program);
  run("cc", "-std=c11", "-Wall", "-Werror", "main.c", "tiles_5.c", "-o", "five");
  assert.equal(run("./five"), "21");
});

test("a reload keeps the text, the name, the goal, the moves and a typed position", async (t) => {
  const visitor = await visit(t, { definition: FIVE });
  await visitor.fill("#goal", "012/345");
  await visitor.playFrom("312/045");
  await visitor.press("ArrowLeft", "ArrowDown");
  await visitor.fill("#start", "half typ");
  await visitor.fill("#name", "mine");
  await visitor.fill("#definition", `${FIVE}move unfinished`);
  await visitor.reload();
  const fields = ["#definition", "#name", "#start", "#goal"];
  assert.deepEqual(await Promise.all(fields.map(visitor.value)), [
    `${FIVE}move unfinished`,
    "mine",
    "half typ",
    "012/345",
  ]);
  assert.deepEqual(await visitor.score(), ["1", "2", "3"]);
  assert.match(await visitor.text("#cover"), /from before your edit/);
  assert.ok(await visitor.sees("#cover"));
  await visitor.until(REPORT, /^Line 9/);
});

test("the visitor's rules and games outlast other puzzles, a reload and Back", async (t) => {
  const definition = "board 2x1\nsymbols a b\nmove step a1\n";
  const visitor = await visit(t, { definition });
  await visitor.choose("River crossing");
  await visitor.click("#moves button");
  await visitor.page.type("#definition", " ");
  const edited = await visitor.value("#definition");
  await visitor.choose("Your own");
  assert.equal(await visitor.value("#definition"), definition);
  await visitor.choose("River crossing");
  await visitor.reload();
  assert.deepEqual(await visitor.score(), ["7", "1", "6"]);
  await visitor.page.evaluate(() => globalThis.history.back());
  await visitor.until("#facts", /^4 positions/);
  await visitor.choose("Your own 2");
  assert.equal(await visitor.value("#definition"), edited);
});

test("an edit of an example takes neither its start nor its remarks for granted", async (t) => {
  const visitor = await visit(t, { example: "magic-squares" });
  await visitor.fill("#definition", `${FIVE.replace("like 123/450", "from 450/123")}goal 123/450`);
  await visitor.finish("#build");
  assert.equal(await visitor.position(), "450/123");

  await visitor.choose("Bridge and torch");
  const label = () => visitor.page.$eval("#board div[data-name=D]", (d) => d.dataset.label);
  assert.equal(await label(), "🐢 D: 10 min");
  await visitor.fill("#definition", definitionOf("bridge").replaceAll("cost 10", "cost 6"));
  await visitor.finish("#build");
  assert.equal(await label(), "🐢 D");
});

test("an example that is stopped or typed over while it loads says so", async (t) => {
  const visitor = await visit(t, { example: "river" });
  const stopped = holdFile("/puzzles/jugs.puzzle");
  await visitor.click(await visitor.choice("Water jugs"));
  await stopped.reached;
  await visitor.finish("#stop");
  stopped.release();
  const said = await visitor.text("#cover-text");

  const typedOver = holdFile("/puzzles/hanoi.puzzle");
  await visitor.click(await visitor.choice("Hanoi"));
  await typedOver.reached;
  await visitor.fill("#definition", FIVE);
  typedOver.release();
  assert.deepEqual(
    [said, await visitor.text("#cover-text")],
    ["It was stopped.", "These rules have not been built yet."],
  );
});

test("Table, C source and Share give the rules in the editor, built or not", async (t) => {
  const visitor = await visit(t, { example: "river" });
  await visitor.click("#share");
  await visitor.fill("#definition", FIVE);
  await visitor.fill("#name", "five");
  const linked = async () => new URLSearchParams((await visitor.value("#link")).split("#")[1]);
  const unbuilt = await linked();
  assert.deepEqual(
    [unbuilt.get("definition"), unbuilt.get("name"), unbuilt.get("start")],
    [FIVE, "five", null],
  );

  await visitor.click("#save-table");
  await visitor.receive("five.table");
  await visitor.click("#save-definition");
  await visitor.receive("five.puzzle");
  assert.ok(saved("five.table").equals(readFileSync(nativeTable(join(work, "five.puzzle")))));
  await visitor.idle();
  await visitor.playFrom("123/405");
  assert.equal((await linked()).get("start"), "123/405");

  await visitor.fill("#definition", FIVE.replace("move u", "move north"));
  await visitor.click("#save-c");
  await visitor.receive("five.h", "five.c");
  assert.match(`${saved("five.h")}${saved("five.c")}`, /north/);

  await visitor.fill("#definition", "board");
  await visitor.finish("#save-table");
  assert.match(await visitor.text("#take-error"), /nothing to download/);
});

test("a shared link brings the same game, ends in no dot, and is never markup", async (t) => {
  const markup = "<img src=x onerror=alert(1)>";
  const definition = `# ${markup}\nboard 3x1\nsymbols <b> <i> .\nmove <hr> = step a1 b1 c1\n`;
  const first = await visit(t, { definition, name: markup });
  await first.fill("#goal", "<b> . .");
  await first.playFrom("<i> <b> <b>");
  await first.click("#share");
  assert.match(await first.value("#link"), /%2E$/);

  const visitor = await visit(t, await first.value("#link"));
  assert.equal(await visitor.value("#definition"), definition);
  assert.deepEqual(
    [await visitor.position(), ...(await visitor.score())],
    ["<i> <b> <b>", "2", "0", "2"],
  );
  assert.equal(await visitor.text("#title"), markup);
  assert.equal((await visitor.text("#about")).trim(), markup);
  const title = await visitor.page.$eval("#moves button", (move) => move.title);
  assert.equal(title, "In the rules: <hr>");
  await visitor.fill("#definition", "<hr>");
  await visitor.until(REPORT, /'<hr>'/);
  assert.deepEqual(await visitor.texts("main :is(img, b, i, hr)"), []);
});

test("a link's parts are played if valid, and otherwise reported", async (t) => {
  const visitor = await visit(t, { example: "river", start: "RRRR", goal: "LLLL" });
  assert.equal(await visitor.position(), "RRRR");
  assert.match(await visitor.text("#position-error"), /link's goal.*a goal of their own/);
  /** @type {[link: Record<string, string>, start: string, goal: string, error: RegExp][]} */
  const links = [
    [{ start: "213/450", goal: "123/450" }, "213/450", "123/450", /^$/],
    [{ start: "12X", goal: "123/405" }, "123/450", "123/405", /link's start.*'X'/],
    [{ start: "123/045", goal: "1" }, "123/045", "123/450", /link's goal.*expected 6/],
  ];
  for (const [link, start, goal, error] of links) {
    await visitor.follow({ definition: FIVE, ...link });
    assert.deepEqual([await visitor.position(), await visitor.value("#goal")], [start, goal]);
    assert.match(await visitor.text("#position-error"), error);
  }
  await visitor.follow({ example: "nope" });
  assert.match(await visitor.text("#notice"), /no example called “nope”, so here is the 8-puzzle/);
  assert.ok(await visitor.sees("#notice"));
});

test("a refusal names the cures that apply, and takes the old game off the board", async (t) => {
  const visitor = await visit(t, { example: "guarini" });
  await visitor.fill("#definition", definitionOf("guarini").replace("3x3\n", "3x4\n"));
  await visitor.finish("#build");
  assert.match(await visitor.text(REPORT), /too large.*“positions like”/);
  assert.doesNotMatch(await visitor.text(REPORT), /--to|--max-size/);
  assert.equal(await visitor.sees("#par"), false);
  assert.match(await visitor.text("#cover"), /could not be built/);

  await visitor.fill("#definition", definitionOf("lights-out").replace("5x5", "9x9"));
  await visitor.finish("#build");
  assert.match(await visitor.text(REPORT), /too large for a table.*fewest --live.*2\^28/);
  await visitor.fill("#definition", definitionOf("lights-out").replace("5x5", "2x2"));
  await visitor.finish("#rebuild");
  assert.match(await visitor.text("#facts"), /^16 positions/);
});

test("a table that is too large only for the page is sent to the command", async (t) => {
  // Filling the real limit would take minutes.
  site.filter = (path, bytes) =>
    path === "/main.js" ? Buffer.from(String(bytes).replace("maxMib:64", "maxMib:0")) : bytes;
  const visitor = await visit(t, { example: "river" });
  assert.match(await visitor.text(REPORT), /too large for the browser.*allows more.*of 0 MiB$/);
});

test("a build goes on through C source, and leaves the mark on a later mistake", async (t) => {
  const visitor = await visit(t, { definition: FIVE, name: "held" });
  // With a cache, the next worker would wait for the held one's script.
  await visitor.page.setCacheEnabled(false);
  const hold = holdFile("/worker.js");
  await visitor.click("#build");
  await hold.reached;
  await visitor.click("#save-c");
  await visitor.fill("#definition", `${FIVE}oops`);
  await visitor.until(REPORT, /'oops'/);
  assert.ok(await visitor.sees("#progress"));
  hold.release();
  await visitor.receive("held.h", "held.c");
  await visitor.idle();
  assert.match(await visitor.text(REPORT), /'oops'/);
  assert.match(await visitor.text("#cover"), /from before your edit/);
});

test("a build shows its progress, and Stop says so where it can be seen", async (t) => {
  const visitor = await visit(t, { example: "river" }, PHONE);
  await visitor.click("#moves button", await visitor.choice("24 knights"));
  await visitor.until("#stage", /^Building: the table, \w/);
  await visitor.middle("#share");
  await visitor.finish("#stop");
  assert.match(await visitor.text("#notice"), /^\s*Stopped/);
  assert.ok(await visitor.sees("#notice"));
  assert.equal(await visitor.text("#title"), "24 knights");
  await visitor.choose("River crossing");
  assert.deepEqual(await visitor.score(), ["7", "1", "6"]);
});

test("what could not be fetched is said, and fetched on the next try", async (t) => {
  site.filter = (path, bytes) => (path.endsWith(".gzip") ? Promise.reject(new Error()) : bytes);
  const visitor = await visit(t, { example: "river" });
  assert.match(await visitor.text("#cover"), /generator.wasm.gzip did not load \(404\)/);
  site.filter = undefined;
  await visitor.finish("#rebuild");
  assert.equal(await visitor.text("#par"), "7");

  site.offline = true;
  await visitor.choose("Magic squares");
  assert.match(await visitor.text("#cover"), /magic-squares.puzzle could not be fetched.*offline/);
  site.offline = false;
  await visitor.finish("#rebuild");
  assert.equal(await visitor.text("#par"), "4");
  site.offline = true;
  await visitor.page.type("#definition", " ");
  await visitor.until(REPORT, /could not be fetched.*offline/);
});
