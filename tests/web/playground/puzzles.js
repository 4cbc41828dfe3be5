// The examples, and the kinds of puzzle that need more than a plain table: costs, levels, search.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { EXAMPLES } from "../../../solver/playground/page/rules/examples.js";
import { generator, run, work } from "../support.js";
import { PHONE, visit } from "./visitor.js";

const CORRIDORS = "; push\n#####\n#@$.#\n#####\n\nTitle: walk first\n#######\n#@ $ .#\n#######\n";

/** @type {Record<string, [start: string, taps: string[], after: string] | undefined>} */
const TAPS = {
  "lights-out": ["#..../...../...../.....", ["a4", "c1"], ".#.../#..../..#../.###."],
  rings: ["bwwwwww/wwww/bbbbwwb", ["a3", "b3"], "wbwwwww/bwww/bbwbwwb"],
  "swap-game": ["213/456/789", ["b2", "b1"], "213/486/759"],
  pancakes: ["2 1 3 4 5 6 7 8 9 10", ["@6"], "6 5 4 3 1 2 7 8 9 10"],
  klotski: ["^QQ^/vQQv/^<>^/voov/o..o", ["b2", "b1"], "^QQ^/vQQv/^<>^/v.ov/oo.o"],
};

test("each quick example fits a small phone with a large font, and its hint is on par", async (t) => {
  const visitor = await visit(t, { example: "river" }, { ...PHONE, width: 320 });
  await visitor.page.evaluate(() => (document.documentElement.style.font = "112% monospace"));
  for (const { name, title } of EXAMPLES.filter(({ slow }) => !slow)) {
    await visitor.choose(title);
    assert.equal(await visitor.text("#title"), title);
    await visitor.doubleClick("#hint");
    assert.match(await visitor.status(), /^Played: .* to go, on par\.$|: par!$/, name);
    const spilling = await visitor.page.$$eval(
      "html, .card, .heading, .score, .score div, .actions, .axis, .fields, button",
      (parts) =>
        parts
          .filter((each) => each.scrollWidth > each.clientWidth)
          .map((each) => each.id || each.className),
    );
    assert.deepEqual(spilling, [], name);
    const [start, taps = [], after] = TAPS[name] ?? [];
    if (start) {
      await visitor.playFrom(start);
      await visitor.click(...taps);
      assert.equal(await visitor.position(), after, name);
    }
  }
});

test("jugs are filled, poured and drained on the board", async (t) => {
  const visitor = await visit(t, { example: "jugs" });
  const [three, five] = ["the jug of 3", "the jug of 5"];
  await visitor.drag(five, "tap");
  await visitor.drag(five, three);
  assert.equal(await visitor.position(), "32");
  await visitor.click(three, "drain", five, three, "tap", five, five, three);
  assert.match(await visitor.status(), /Solved in 6 moves: par!/);
});

test("the bridge is crossed in parties, and the score is in costs", async (t) => {
  const visitor = await visit(t, { example: "bridge" });
  assert.equal(await visitor.text("#made-title"), "Cost");
  await visitor.click("@A", "@B", "R");
  assert.deepEqual(await visitor.score(), ["17", "2", "15"]);
  await visitor.drag("@A", "L");
  await visitor.click("@C");
  await visitor.drag("@D", "R");
  assert.deepEqual(
    [await visitor.position(), ...(await visitor.score())],
    ["RLRRR", "17", "13", "4"],
  );
  await visitor.click("#solve");
  await visitor.until("#status", /Solved at a cost of 17: par!/);
  await visitor.slide(3);
  assert.equal(await visitor.text("#count"), "1 position at a cost of 3");
});

test("after New, Undo or the level's button brings the level back", async (t) => {
  const visitor = await visit(t, { example: "sokoban-levels" });
  const own = await visitor.position();
  for (const back of ["#undo", "#level-list button"]) {
    await visitor.finish("#new");
    assert.notEqual(await visitor.position(), own);
    await visitor.finish(back);
    assert.equal(await visitor.position(), own);
  }
});

test("a hint tells pancakes of one size apart", async (t) => {
  const definition = `board 4x1\nsymbols 1 2 3\npositions like 1223\ngoal 1223
move 2 = (a1 b1)\nmove 3 = (a1 c1)\nmove 4 = (a1 d1) (b1 c1)`;
  const visitor = await visit(t, { definition, start: "3221" });
  const words = ["flip the top 2", "flip the top 3", "flip at 1"];
  assert.deepEqual(await visitor.texts("#moves button"), words);
});

test("pasted levels show their pars, play, outlast a reload, and make the generator's pack", async (t) => {
  const visitor = await visit(t, { example: "sokoban-levels" });
  await visitor.fill("#levels", CORRIDORS);
  await visitor.finish("#build-levels");
  assert.deepEqual(await visitor.texts("#level-list small"), ["par 1", "par 2"]);
  await visitor.finish("#level-list button:nth-child(2)");
  await visitor.press("ArrowRight", "ArrowRight");
  await visitor.reload();
  assert.equal(await visitor.text("#level-number"), "Level 2 of 2");
  assert.deepEqual(await visitor.score(), ["2", "1", "1"]);
  await visitor.press("ArrowRight");
  assert.match(await visitor.status(), /Solved at a cost of 2: par!/);
  await visitor.finish("#previous-level");
  assert.deepEqual(await visitor.score(), ["1", "0", "1"]);

  await visitor.fill("#name", "boxes");
  for (const [id, file] of [
    ["definition", "puzzle"],
    ["levels", "txt"],
    ["pack", "pack"],
  ]) {
    await visitor.click(`#save-${id}`);
    await visitor.receive(`boxes.${file}`);
  }
  run(generator, "boxes.puzzle", "--levels", "boxes.txt", "--pack", "native.pack");
  assert.ok(readFileSync(join(work, "boxes.pack")).equals(readFileSync(join(work, "native.pack"))));
  await visitor.click("#save-c");
  await visitor.receive("boxes.h", "boxes.c");
  assert.match(readFileSync(join(work, "boxes.h"), "utf8"), /BOXES_LEVELS\W+2/);
});

test("a reload that began before the address followed an edit keeps the edit", async (t) => {
  const visitor = await visit(t, { example: "sokoban-levels" });
  const before = visitor.page.url();
  await visitor.fill("#levels", CORRIDORS);
  await visitor.page.waitForFunction(() => document.location.hash.includes("levels="));
  await visitor.page.evaluate((url) => globalThis.history.replaceState(null, "", url), before);
  await visitor.reload();
  assert.equal(await visitor.value("#levels"), CORRIDORS);
});

test("an opened file keeps the levels before a bad one, and a level too large gets a ?", async (t) => {
  const visitor = await visit(t, { example: "sokoban-levels" });
  const input = await visitor.page.$("input#level-file");
  writeFileSync(join(work, "huge.txt"), CORRIDORS.repeat(20_000));
  await input?.uploadFile(join(work, "huge.txt"));
  await visitor.until("#levels-report", /^huge.txt is over 1 MiB/);
  const wide = `#@$.${" ".repeat(30)}#\n`;
  const file = join(work, "opened.txt");
  writeFileSync(
    file,
    `\uFEFF${CORRIDORS}\n${wide}\n#####\n#@$!#\n#####\n`.replaceAll("\n", "\r\n"),
  );
  await input?.uploadFile(file);
  await visitor.until("#level-count", /^3 levels/);
  await visitor.idle();
  assert.deepEqual(await visitor.texts("#level-list small"), ["par 1", "par 2", "?"]);
  assert.match(await visitor.text("#levels-report"), /^Line 14, column 4/);
  assert.equal(await visitor.text("#par"), "1");
  await visitor.finish("#level-list button:nth-child(3)");
  assert.match(await visitor.text("#cover"), /too large/);
  await visitor.page.waitForFunction(
    () => !document.getElementById("par")?.checkVisibility({ visibilityProperty: true }),
  );
});

test("slides that glide or go round corners are dragged as they move", async (t) => {
  const game = "symbols .\nletters A..B\npositions from level\nlegend # = gap\nlegend * = . -> A\n";
  const levels = "A...\nB#..\n...*\n";
  const visitor = await visit(t, { definition: `${game}move slide A..B over . fully`, levels });
  await visitor.drag("a3", "b3");
  assert.deepEqual(await visitor.middle("@A"), await visitor.middle("d3"));
  await visitor.click("d3", "d1");
  assert.match(await visitor.status(), /Solved in 2 moves: par!/);

  await visitor.follow({ definition: `${game}move slide A..B over . freely`, levels });
  await visitor.drag("a3", "a2");
  await visitor.drag("a3", "d1");
  assert.match(await visitor.status(), /^Played: move A to d1\. Solved in 1 move: par!/);
  await visitor.click("#undo", "a3");
  await visitor.press(
    "ArrowDown",
    "ArrowRight",
    "ArrowRight",
    "ArrowDown",
    "ArrowDown",
    "ArrowRight",
  );
  assert.deepEqual(await visitor.score(), ["1", "1", "0"]);
});

test("the 15-puzzle is played while its search runs, and hints come when it ends", async (t) => {
  const visitor = await visit(t, {
    example: "fifteen",
    start: "1 2 3 4/5 6 7 8/9 10 0 11/13 14 15 12",
  });
  assert.deepEqual(await visitor.score(), ["2", "0", "2"]);
  await visitor.playFrom("2 1 3 4/5 6 7 8/9 10 11 12/13 14 15 0");
  await visitor.until("#status", /^No moves lead/);

  // No position is farther than this one's 80 moves, and its search is long.
  await visitor.playFrom("0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1");
  await visitor.click("#hint");
  await visitor.until("#status", /^Searching: at least \d\d moves/);
  await visitor.click("b4");
  assert.equal(await visitor.position(), "12 0 9 13/15 11 10 14/3 7 2 5/4 8 6 1");
  assert.match(await visitor.text("#par"), /^≥\d\d$/);

  await visitor.playFrom("5 1 2 3/9 6 7 4/13 10 11 8/0 14 15 12");
  await visitor.click("#hint");
  await visitor.until("#status", /Try: move 13 down/);
  await visitor.click("@13");
  assert.deepEqual(await visitor.score(), ["9", "1", "8"]);
});
