// The npm package, packed and then installed outside the checkout.
import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { runInNewContext } from "node:vm";
import { serve } from "../../solver/playground/server.js";
import { generator, launch, nativeTable, run, top, work } from "./support.js";

const [packed] = JSON.parse(run("npm", "pack", "--json", join(top, "build/web/package")));
writeFileSync(join(work, "package.json"), '{"type": "module"}');
run("npm", "install", "--offline", "--no-audit", "--no-fund", `./${packed.filename}`);
writeFileSync(join(work, "user.js"), 'export * from "fewest";');
/** @type {typeof import("../../solver/js/index.js")} */
const { GaveUp, open, openPack } = await import(pathToFileURL(join(work, "user.js")).href);

const eightFile = nativeTable("docs/puzzles/eight.puzzle");
const eight = await open(readFileSync(eightFile));
const riverBytes = readFileSync(nativeTable("docs/puzzles/river.puzzle"));
const river = await open(riverBytes);
/** What fewest-gen writes with the last of these options. @param {string[]} words */
function generated(...words) {
  const path = join(mkdtempSync(join(work, "made-")), "file");
  run(generator, ...words, path);
  return readFileSync(path);
}

const SOLVED = "123/456/780";

test("the package takes at most 96 KiB, unpacked", (t) => {
  t.diagnostic(`${packed.unpackedSize} bytes, and ${packed.size} packed`);
  assert.ok(packed.unpackedSize <= 96 * 1024);
});

test("it answers for the 8-puzzle", () => {
  assert.equal(eight.distance("867/254/301", SOLVED), 31);
  assert.equal(eight.distance("[[1,2,3],[4,5,6],[7,0,8]]", SOLVED), 1);
  assert.deepEqual(eight.solve("123/456/708", SOLVED), ["r"]);
  assert.equal(eight.hint("123/456/708", SOLVED), "r");
  assert.deepEqual(eight.moves(SOLVED), ["u", "l"]);
  assert.equal(eight.apply(SOLVED, "U"), "123/450/786");
});

test("a solution leads to the goal", () => {
  const moves = eight.solve("867/254/301", SOLVED) ?? [];
  assert.equal(moves.length, 31);
  assert.equal(moves.reduce(eight.apply, "867/254/301"), SOLVED);
});

test("no way and no need are told apart", () => {
  const swapped = "213/456/780";
  assert.deepEqual([eight.distance(swapped, SOLVED), eight.distance(SOLVED, SOLVED)], [-1, 0]);
  assert.deepEqual([eight.solve(swapped, SOLVED), eight.solve(SOLVED, SOLVED)], [null, []]);
  assert.deepEqual([eight.hint(swapped, SOLVED), eight.hint(SOLVED, SOLVED)], [null, null]);
});

test("a goal is given only where the table has none", () => {
  assert.equal(river.distance("LLLL"), 7);
  assert.deepEqual(river.moves("LLLL"), ["goat"]);
  assert.throws(() => river.distance("LLLL", "RRRR"), /TypeError: .* has a goal of its own/);
  assert.throws(() => eight.distance(SOLVED), /TypeError: .* expected a start and a goal/);
});

test("moves with one result count once, and case matters where names need it", async () => {
  const path = join(work, "twins.puzzle");
  writeFileSync(path, "board 2x1\nsymbols a b\nmove x = (a1 b1)\nmove X = step a1 b1\n");
  const twins = await open(readFileSync(nativeTable(path)));
  assert.deepEqual([twins.moves("ab"), twins.moves("aa")], [["x"], ["X"]]);
  assert.equal(twins.apply("aa", "X"), "bb");
  assert.throws(() => twins.apply("aa", "x"), RangeError);
});

test("bad positions and moves throw with the reason, and leave the table as it was", () => {
  const reasons = {
    "": "has 0 cells; expected 9",
    "123/456/78x": "'x' is not a symbol",
    "12/3456/780": "expected rows of 3/3/3",
    "113/456/780": "it has 2 of '1'; expected 1",
    [`${SOLVED}\0`]: "has a null character",
    ["é".repeat(300_000)]: "is not a symbol",
  };
  for (const [bad, why] of Object.entries(reasons)) {
    assert.throws(() => eight.distance(bad, SOLVED), new RegExp(`RangeError: the start .*${why}`));
    assert.throws(() => eight.solve(SOLVED, bad), new RegExp(`RangeError: the goal .*${why}`));
    assert.throws(() => eight.moves(bad), RangeError);
  }
  assert.throws(() => river.distance("LRRL"), /RangeError: the start 'LRRL' .* an 'avoid'/);
  assert.throws(() => eight.apply(SOLVED, "r"), /RangeError: no move "r" is legal/);
  // @ts-expect-error a position is text
  assert.throws(() => eight.moves(123456780), TypeError);
  assert.equal(eight.distance("867/254/301", SOLVED), 31);
});

test("it opens any view of a whole table, and nothing else", async () => {
  const shifted = new Uint8Array([0, ...riverBytes]);
  for (const bytes of [new DataView(shifted.buffer, 1), shifted.slice(1).buffer]) {
    assert.equal((await open(bytes)).distance("LLLL"), 7);
  }
  const damaged = readFileSync(eightFile);
  damaged[damaged.length >> 1] ^= 1;
  for (const bytes of [new Uint8Array(), riverBytes.subarray(0, -1), damaged]) {
    await assert.rejects(open(bytes), /cannot open the table: \w/);
  }
  // @ts-expect-error a path is not bytes
  await assert.rejects(open("eight.table"), TypeError);
});

test("it opens a buffer from another realm", async () => {
  const foreign = runInNewContext("Uint8Array.from(bytes).buffer", { bytes: riverBytes });
  assert.ok(!(foreign instanceof ArrayBuffer));
  assert.equal((await open(foreign)).distance("LLLL"), 7);
});

test("tools can read its package.json", () => {
  assert.equal(run("node", "-p", 'require("fewest/package.json").name'), "fewest\n");
});

test("a table of rules alone has moves, but no distances", async () => {
  const definition = join(top, "docs/puzzles/river.puzzle");
  const rules = await open(generated(definition, "--rules-only", "--table"));
  assert.deepEqual([rules.moves("LLLL"), rules.distance("LLLL")], [["goat"], -2]);
});

test("with costs, the distance is the least, and hints leave a circle that is free", async () => {
  const lines = [
    ...["board 3x1", "symbols 0 1", "goal 001", "move turn = (a1 b1 c1) cost 0"],
    ...["move dear = a1: 1 -> 0 cost 5", "move cheap = a1: 1 -> 0 cost 2"],
  ];
  writeFileSync(join(work, "turns.puzzle"), lines.join("\n"));
  const turns = await open(generated("turns.puzzle", "--table"));
  assert.deepEqual([turns.distance("110"), turns.solve("110")], [2, ["cheap", "turn"]]);
  assert.deepEqual([turns.distance("100"), turns.solve("100")], [0, ["turn", "turn"]]);
  assert.deepEqual([turns.hint("100"), turns.hint("001")], ["turn", null]);
  assert.deepEqual(turns.moves("100"), ["turn", "cheap"]);
});

test("a pack is an array of levels, which can be drawn", async () => {
  const wall = "#".repeat(27);
  const file = ["######\n#@$ .#\n##  ##\n######", `${wall}\n#@$.${wall.slice(4)}\n${wall}`];
  writeFileSync(join(work, "levels.txt"), [...file, file[0]].join("\n\n"));
  const game = join(top, "docs/puzzles/games/sokoban.puzzle");
  const bytes = generated(game, "--levels", "levels.txt", "--skip-large", "--pack");
  const [level, skipped, last, ...more] = await openPack(bytes);
  assert.ok(level?.start);
  assert.deepEqual([level.start, skipped, last?.start, more], ["@$../..", null, "@$../..", []]);
  assert.deepEqual(level.solve(level.start), ["R", "R"]);
  assert.deepEqual([level.width, level.height], [6, 4]);
  const row = [0, 1, 1.5, 2, 3, 4, 2 ** 32 + 2].map((x) => level.cellAt(x, 2));
  assert.deepEqual(row, [null, null, null, 4, 5, null, null]);
  assert.deepEqual([level.goalAt(2), level.goalAt(3)], [null, "$"]);
  assert.throws(() => level.goalAt(6), /RangeError: there is no cell 6; expected 0 to 5/);
  assert.equal(eight.start, null);

  await assert.rejects(openPack(riverBytes), /cannot open the pack: \w/);
  await assert.rejects(openPack(bytes.subarray(0, -1)), /cannot open the pack: it is cut short/);
  bytes[bytes.length - 1] ^= 1;
  await assert.rejects(openPack(bytes), /cannot open level 3: it does not match its checksum/);
});

test("with pattern tables the same calls search, up to maxNodes", async () => {
  const definition = join(top, "docs/puzzles/eight.puzzle");
  const guided = await open(generated(definition, "--patterns", "--table"));
  for (const start of ["867/254/301", "413/726/580", "213/456/780", SOLVED]) {
    assert.equal(guided.distance(start, SOLVED), eight.distance(start, SOLVED));
    assert.deepEqual(guided.solve(start, SOLVED, { maxNodes: 1e9 }), eight.solve(start, SOLVED));
    assert.equal(guided.hint(start, SOLVED), eight.hint(start, SOLVED));
  }
  const withGoal = await open(generated(definition, "--to", SOLVED, "--patterns", "--table"));
  for (const ask of [
    () => guided.solve("867/254/301", SOLVED, { maxNodes: 1 }),
    () => withGoal.distance("867/254/301", { maxNodes: 1 }),
    () => withGoal.hint("867/254/301", undefined, { maxNodes: 1 }),
  ]) {
    assert.throws(ask, (why) => why instanceof GaveUp && why.proved > 0 && why.proved <= 31);
  }
  assert.equal(eight.distance("867/254/301", SOLVED, { maxNodes: 1 }), 31);
  assert.throws(() => guided.distance(SOLVED, SOLVED, { maxNodes: -1 }), /RangeError: maxNodes/);
});

test("TypeScript finds the declarations", () => {
  const lines = [
    'import { open, type Table } from "fewest";',
    "const table: Table = await open(new Uint8Array());",
    "// @ts-expect-error there may be no solution",
    'const moves: string[] = table.solve("a", "b");',
  ];
  writeFileSync(join(work, "user.ts"), lines.join("\n"));
  const options = ["--strict", "--noEmit", "--module", "nodenext", "--target", "es2022"];
  assert.equal(run(join(top, "node_modules/.bin/tsc"), ...options, "user.ts"), "");
});

test("the example page plays a table with or without a goal, or says why not", async (t) => {
  const installed = join(work, "node_modules/fewest");
  const { server, url } = await serve(installed, 0);
  t.after(() => server.close());
  const browser = await launch();
  t.after(() => browser.close());
  const page = await browser.newPage();
  await page.setCacheEnabled(false);

  /** @param {Uint8Array | null} table @returns what the page then says */
  async function visit(table) {
    if (table !== null) {
      writeFileSync(join(installed, "example/eight.table"), table);
    }
    await page.goto(`${url}example/`);
    await page.waitForFunction(() => !document.body.innerText.includes("Loading"));
    return score();
  }
  const score = () => page.$eval("#score", ({ textContent }) => textContent ?? "");

  assert.match(await visit(null), /^Cannot play eight.table: the server answers 404. Make it/);
  assert.match(await visit(riverBytes), /^Cannot play eight.table: the start .* not a position/);
  const withGoal = generated(join(top, "docs/puzzles/eight.puzzle"), "--to", SOLVED, "--table");
  for (const table of [readFileSync(eightFile), withGoal]) {
    assert.equal(await visit(table), "Moves: 0. Par: 8.");
    for (let move = 0; move < 8; move++) {
      await page.click("#hint");
    }
    assert.equal(await score(), "Solved! Moves: 8. Par: 8.");
  }
});
