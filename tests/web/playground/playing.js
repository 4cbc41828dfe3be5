// Playing: a gesture makes the move that it means, or none.
/* global CSSTransition -- in scripts for the page */
import assert from "node:assert/strict";
import { test } from "node:test";
import { inFirefox } from "../support.js";
import { PHONE, site, visit } from "./visitor.js";

const GUARINI = { example: "guarini", start: "W.W/.../B.B" };
const CARS = {
  definition:
    "board 5x2\nsymbols . A B\npositions from AA.../B....\ngoal ???AA/?????\n" +
    "move slide A B over . repeated",
  start: "AA.../B....",
};
const KNIGHTS =
  "board 3x3\nsymbols . W B\npositions like W.W/.../B.B\ngoal B.B/.../W.W\n" +
  "move a1 b3: ?k . -> . ?k anywhere turned";
const LIGHTS = "board 3x3\nsymbols . #\ngoal .../.../...\nmove step b2 a2 c2 b1 b3 anywhere";

test("the first page is playable after at most 256 KiB", async (t) => {
  site.bytes = 0;
  const visitor = await visit(t);
  await visitor.click("b1");
  assert.deepEqual(await visitor.score(), ["8", "1", "7"]);
  t.diagnostic(`${site.bytes} bytes`);
  assert.ok(site.bytes <= 256 * 1024);
});

test("a tap picks a piece, even one with a single move, and the next tap places it", async (t) => {
  const visitor = await visit(t, GUARINI);
  await visitor.playFrom("W.W/..W/B.B");
  await visitor.click("a1");
  assert.equal(await visitor.position(), "W.W/..W/B.B");
  await visitor.click("b3");
  assert.deepEqual([await visitor.position(), (await visitor.score())[1]], ["WBW/..W/..B", "1"]);
  // Only the knight on c1 could go to a2, and it is not the picked one.
  await visitor.playFrom("W../.../B.B");
  await visitor.click("a3", "a2");
  assert.equal(await visitor.status(), "It cannot go there.");
  await visitor.click("a2");
  assert.equal(await visitor.position(), "W../.../B.B");

  await visitor.follow({ example: "rush-hour" });
  await visitor.click("f3");
  assert.equal((await visitor.score())[1], "0");
  await visitor.click("f5", "f3", "f4");
  assert.equal(await visitor.position(), "IBBxoo/IooLDD/JAALoM/JoKEEM/FFKooM/GGHHHo");
  await visitor.drag("c1", "d1");
  await visitor.drag("a1", "a2");
  assert.equal(await visitor.position(), "IBBxoo/IooLDD/JAALoM/JoKEEM/FFKooM/GGoHHH");
  assert.equal((await visitor.texts("#board .right[data-name=H]")).length, 2);
});

test("a piece that is dropped where it cannot go snaps back", async (t) => {
  const visitor = await visit(t, { example: "knights3x4", start: "WWW/.../.../BBB" });
  const home = await visitor.middle("@W");
  await visitor.drag("a4", "a3");
  assert.deepEqual(
    [await visitor.position(), await visitor.middle("@W")],
    ["WWW/.../.../BBB", home],
  );
  await visitor.drag("a4", "b2");
  assert.equal(await visitor.position(), ".WW/.../.W./BBB");

  await visitor.follow({ example: "pegs", start: "./oo/ooo/oooo/ooooo" });
  await visitor.drag("c3", "a3");
  await visitor.drag("c3", "b4");
  assert.equal(await visitor.position(), "./oo/ooo/oooo/ooooo");
  await visitor.drag("c3", "a5");
  assert.equal(await visitor.position(), "o/o./oo./oooo/ooooo");
  const [[top], [left], [right]] = [
    await visitor.middle("a5"),
    await visitor.middle("a1"),
    await visitor.middle("e1"),
  ];
  assert.ok(Math.abs(top - (left + right) / 2) <= 1, "the triangle's top is over its middle");
});

test("a drag on the cube makes only a turn that takes the sticker there", async (t) => {
  const solved = "WW/WW/OOGGRRBB/OOGGRRBB/YY/YY";
  const visitor = await visit(t, { example: "pocket-cube", start: solved });
  await visitor.drag("c3", "e3");
  await visitor.drag("d3", "f3");
  assert.equal(await visitor.position(), solved);
  await visitor.drag("d3", "d5");
  assert.match(await visitor.status(), /^Played: R\./);
});

test("where a gesture fits several moves, the page asks", async (t) => {
  const visitor = await visit(t, { example: "magic-squares", start: "1234/8765" });
  await visitor.drag("b2", "c2");
  assert.deepEqual(await visitor.texts("#status button"), ["B", "C"]);
  assert.equal(await visitor.position(), "1234/8765");
  await visitor.click("#status [data-move=C]");
  assert.equal(await visitor.position(), "1724/8635");

  await visitor.press("Enter", "ArrowRight", "Enter", "Escape");
  assert.deepEqual(await visitor.texts("#status button"), []);
  await visitor.press("ArrowLeft", "Enter", "ArrowRight", "Enter", "Enter");
  assert.equal(await visitor.position(), "4172/5863");
});

test("discs are stacked on pegs, and only the top one moves", async (t) => {
  const visitor = await visit(t, { example: "hanoi" });
  await visitor.drag("@disc 8", "B");
  assert.equal(await visitor.position(), "AAAAAAAA");
  await visitor.drag("@disc 1", "B");
  await visitor.click("A", "C");
  await visitor.drag("@disc 3", "B");
  assert.equal(await visitor.position(), "BCAAAAAA");
  await visitor.press("ArrowRight", "Enter", "ArrowRight", "Enter");
  assert.equal(await visitor.position(), "CCAAAAAA");
  const [small, large] = [await visitor.middle("@disc 1"), await visitor.middle("@disc 2")];
  assert.ok(small[0] === large[0] && small[1] < large[1]);
});

test("travellers cross between banks, and nobody is taken along unasked", async (t) => {
  const visitor = await visit(t, { example: "river" });
  await visitor.drag("@wolf", "R");
  await visitor.drag("@farmer", "R");
  assert.equal(await visitor.position(), "LLLL");
  assert.match(await visitor.status(), /^This move\? take goat to R/);
  await visitor.drag("@goat", "R");
  await visitor.click("@farmer", "L");
  assert.deepEqual([await visitor.position(), ...(await visitor.score())], ["LLRL", "7", "2", "5"]);
});

test("a clock shows which clocks it turns, and white knights are white", async (t) => {
  const visitor = await visit(t, { example: "clocks", start: "3 3 3/3 3 3/3 3 3" });
  await visitor.page.mouse.move(...(await visitor.middle("b3")));
  const marked = await visitor.page.$$eval("#board .cell.changing", (all) =>
    all.map((cell) => cell.ariaLabel),
  );
  assert.deepEqual(marked, ["a3: 3", "b3: 3", "c3: 3"]);
  assert.equal((await visitor.texts("#board .badge")).length, 9);
  await visitor.click("a3");
  assert.equal(await visitor.position(), "6 6 3/6 6 3/3 3 3");

  await visitor.follow({ definition: KNIGHTS });
  assert.equal(
    await visitor.style("#board [data-name=W]", "color", "::before"),
    "rgb(251, 247, 238)",
  );
  assert.equal(await visitor.style("#board [data-name=B]", "color", "::before"), "rgb(53, 48, 74)");
});

test("on a phone a swipe scrolls, a slipping tap counts, and the buttons stay put", async (t) => {
  const visitor = await visit(t, { definition: LIGHTS, start: "###/###/###" }, PHONE);
  await visitor.touch("a3", 3, 4);
  assert.equal(await visitor.position(), "..#/.##/###");

  const hint = await visitor.middle("#hint");
  for (const made of ["1", "2", "2", "3"]) {
    await visitor.touch(hint);
    await visitor.until(made === "1" ? "#status" : "#made", made === "1" ? /^Try/ : RegExp(made));
    assert.deepEqual(await visitor.middle("#hint"), hint);
  }
  const before = await visitor.position();
  await visitor.touch("b1", 0, -120);
  assert.equal(await visitor.position(), before);
  assert.equal(await visitor.style("#board .cell", "touch-action"), "manipulation");
  if (!inFirefox) {
    // Firefox's driver sends touches to the page alone, and not to what scrolls it.
    await visitor.page.waitForFunction(() => globalThis.scrollY > 50);
  }
});

test("a finger taps and drags tiles, and steers a hero from anywhere", async (t) => {
  const visitor = await visit(t, { example: "eight", start: "123/405/786" }, PHONE);
  await visitor.touch("b3");
  assert.deepEqual(await visitor.middle("@2"), await visitor.middle("b2"));
  await visitor.touch("a3", 60, 8);
  await visitor.touch("c1", -60, 0);
  assert.equal(await visitor.position(), "013/425/786");
  await visitor.press("ArrowUp", "ArrowRight");
  assert.equal(await visitor.position(), "413/025/786");

  await visitor.follow({ example: "sokoban" });
  await visitor.touch("e3", 0, 50);
  await visitor.touch("c6");
  assert.equal(await visitor.position(), ".../.@$$./..../..$../....../...");
});

test("a double click in the list of moves plays one", async (t) => {
  const visitor = await visit(t, { definition: LIGHTS, start: "###/###/###" });
  await visitor.doubleClick("#moves button");
  assert.equal(await visitor.position(), "..#/.##/###");
});

test("keys slide a car as one move, win the game, and go on after a new deal", async (t) => {
  const visitor = await visit(t, CARS);
  await visitor.press("ArrowRight");
  assert.deepEqual(await visitor.box("#board .cursor"), await visitor.box("#board [data-name=b2]"));
  const layers = [
    await visitor.style("#board .cursor", "z-index"),
    await visitor.style("#board .piece", "z-index"),
  ];
  assert.ok(Number(layers[0]) > Number(layers[1]), "the cursor lies over the cars");
  await visitor.press("Enter", "ArrowRight", "ArrowRight", "ArrowRight");
  assert.equal(await visitor.status(), "Played: move A right 3. Solved in 1 move: par!");
  await visitor.click("a1", "d1");
  assert.equal(await visitor.position(), "...AA/...B.");

  await visitor.follow({ example: "eight", start: "123/456/708" });
  await visitor.click("#deal");
  await visitor.page.waitForSelector('#board [aria-label="c2: empty"]');
  await visitor.press("ArrowUp");
  assert.deepEqual(await visitor.score(), ["1", "1", "0"]);
  await visitor.playFrom("123/456/708");
  await visitor.click("#chart");
  await visitor.press("ArrowLeft");
  assert.equal(await visitor.position(), "123/456/780");
});

test("a hint names what is on the board, and doing as it says is on par", async (t) => {
  const visitor = await visit(t, { example: "eight", start: "123/456/708" });
  await visitor.click("#hint");
  assert.match(await visitor.status(), /^Try: move 8 left\./);

  const definition =
    "board 5x1\nsymbols 1 2 3 4 5\npositions like 12345\nmove 2 = (a1 b1)\nmove 3 = (a1 c1)\n" +
    "move 4 = (a1 d1) (b1 c1)\nmove 5 = (a1 e1) (b1 d1)";
  await visitor.follow({ definition, start: "43215" });
  await visitor.click("#hint");
  assert.match(await visitor.status(), /^Try: flip at 1\./);
  await visitor.click("@1");
  assert.match(await visitor.status(), /Solved in 1 move: par!/);
});

test("New deals another position, and no game ends without an undo", async (t) => {
  const visitor = await visit(t, { example: "rush-hour" });
  await visitor.drag("f2", "f3");
  const played = await visitor.position();
  await visitor.click("#chart");
  assert.match(await visitor.text("#count"), /at 30 moves/);
  assert.deepEqual(await visitor.score(), ["60", "1", "59"]);
  await visitor.page.focus("#distance");
  await visitor.press("End");
  await visitor.click("#new");
  await visitor.until("#status", /^No other position is at 60 moves\. 59 moves to go/);
  await visitor.click("#undo");
  assert.deepEqual(
    [await visitor.position(), ...(await visitor.score())],
    [played, "60", "1", "59"],
  );
  await visitor.click("#restart", "#undo");
  assert.equal(await visitor.position(), played);
});

test("a typed position is played or refused, and a hopeless start is called so", async (t) => {
  const visitor = await visit(t);
  await visitor.slide(30);
  assert.equal(await visitor.text("#count"), "221 positions at 30 moves");
  /** @type {[string, string, RegExp][]} */
  const typed = [
    ["867 254 301", "#par", /^31$/],
    ["123/456/789", "#position-error", /'9' is not a symbol/],
    ["123/456/788", "#position-error", /2 of '8'/],
    ["213/456/780", "#status", /^No moves lead from this start/],
  ];
  for (const [start, selector, expected] of typed) {
    await visitor.playFrom(start);
    assert.match(await visitor.text(selector), expected);
  }
  await visitor.click("b1");
  assert.match(await visitor.status(), /^Played: move 8 right\. No moves lead from this start/);
  await visitor.playFrom("123/405/786");
  await visitor.click("#solve");
  await visitor.until("#status", /Solved in 2 moves/);
  assert.equal(await visitor.text("#solve"), "Solve");
});

test("a tile slides to its cell", async (t) => {
  const { page } = await visit(t, { definition: KNIGHTS });
  // One script makes the move and seeks in the animation, so no clock is involved.
  const [before, during, after] = await page.$eval("#moves button", (move) => {
    move.click();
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

const skip = inFirefox && "Firefox's driver cannot set the scheme of colours";
test("the colours follow the visitor's choice of dark or light", { skip }, async (t) => {
  const visitor = await visit(t, { example: "river" });
  for (const [value, ink] of [
    ["dark", "light"],
    ["light", "dark"],
  ]) {
    await visitor.page.emulateMediaFeatures([{ name: "prefers-color-scheme", value }]);
    const colours = [
      await visitor.style("#play", "background-color"),
      await visitor.style("#play", "color"),
    ];
    const shades = colours.map((rgb) => (Number(rgb.match(/\d+/g)?.[1]) < 128 ? "dark" : "light"));
    assert.deepEqual(shades, [value, ink]);
  }
});
