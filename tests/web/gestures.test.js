// The playground's scenes and gestures, which need no browser: in positions all over each puzzle,
// every move can be made by hand, and no drag means a move that goes elsewhere.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gunzipSync } from "node:zlib";
import { direction } from "../../solver/playground/page/board/geometry.js";
import { Gestures, handleAt } from "../../solver/playground/page/board/gestures.js";
import { sceneOf } from "../../solver/playground/page/board/scenes.js";
import { STARTER, exampleNamed } from "../../solver/playground/page/rules/examples.js";
import { Instance } from "../../solver/playground/page/wasm/instance.js";
import { Puzzle } from "../../solver/playground/page/wasm/puzzle.js";
import { nativeTable, top, work } from "./support.js";

/** @import { Box, Motion, Scene } from "../../solver/playground/page/board/scene.js" */

const POSITIONS = 12;

const SCENES = {
  bridge: "banks",
  clocks: "grid of-dial",
  eight: "grid of-tile",
  frogs: "grid of-disc",
  guarini: "grid of-knight",
  hanoi: "pegs",
  jugs: "jugs",
  klotski: "grid of-tile",
  "klotski-classic": "grid of-tile",
  "lights-out": "grid of-light",
  "magic-squares": "grid of-tile",
  missionaries: "grid of-tile",
  pancakes: "stack",
  pegs: "grid of-disc leaning",
  "pocket-cube": "grid of-tile",
  primes: "grid of-tile",
  rings: "grid of-disc",
  river: "banks",
  "rush-hour": "grid of-tile",
  sokoban: "grid of-disc",
  "swap-game": "grid of-tile",
};

const engine = await WebAssembly.compile(
  new Uint8Array(gunzipSync(readFileSync(join(top, "build/web/site/engine.wasm.gzip")))),
);

/** @param {string} name */
async function open(name) {
  const text =
    name === STARTER.name
      ? STARTER.texts.definition
      : readFileSync(join(top, `docs/puzzles/${name}.puzzle`), "utf8");
  const file = join(work, `${name}.puzzle`);
  writeFileSync(file, exampleNamed(name)?.edit?.(text) ?? text);
  return new Puzzle(await Instance.start(engine), readFileSync(nativeTable(file)));
}

/** @param {Box} box */
const middle = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });

/** Whether taps offer the move, alone or among others. @param {Gestures} gestures @param {Motion} motion */
function canTap(gestures, motion) {
  if (motion.button !== undefined) {
    return gestures.pressed(motion.button).includes(motion);
  }
  return motion.handles.every(({ from }) =>
    gestures.targets(motion, from).some((to) => gestures.reaching([from], to).includes(motion)),
  );
}

/** @param {Scene} scene @param {Motion[]} legal */
function checkDrags(scene, legal) {
  const { spots, sliding, hero } = scene;
  const gestures = new Gestures(scene, legal);
  for (const from of spots.keys()) {
    for (const to of spots.keys()) {
      const [a, b] = [middle(spots[from]), middle(spots[to])];
      const { motions } = gestures.drag([from], a, b);
      const landing = legal.filter(
        (each) => spots[handleAt(each, from)?.to ?? -1]?.zone === spots[to].zone,
      );
      assert.ok(
        landing.every((each) => motions.includes(each)),
        `${from} to ${to} misses a move`,
      );
      for (const motion of motions.filter((each) => !landing.includes(each))) {
        const [dx, dy] = [b.x - a.x, b.y - a.y];
        const main = Math.abs(dx) > Math.abs(dy) ? { dx, dy: 0 } : { dx: 0, dy };
        assert.ok(sliding && (hero || handleAt(motion, from)), `${from} to ${to}: ${motion.name}`);
        assert.equal(direction(motion), direction({ shift: { from, to, ...main } }));
      }
    }
  }
}

for (const [name, kind] of Object.entries(SCENES)) {
  test(`${name} is drawn as "${kind}", and its gestures and its moves agree`, async () => {
    const puzzle = await open(name);
    const scene = sceneOf(puzzle);
    assert.equal(scene.kind.trim(), kind);
    let checked = 0;
    for (let i = 0; i < POSITIONS; i++) {
      const legal = scene.motions(
        puzzle.position(Math.floor((i / POSITIONS) * puzzle.positionCount)),
      );
      const gestures = new Gestures(scene, legal);
      assert.deepEqual(
        legal.filter((each) => !canTap(gestures, each)).map((each) => each.name),
        [],
      );
      assert.equal(
        new Set(legal.map(({ words }) => words)).size,
        legal.length,
        "words must differ",
      );
      checkDrags(scene, legal);
      checked += legal.length;
    }
    assert.ok(checked >= POSITIONS / 2);
  });
}
