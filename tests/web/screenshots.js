// Draws every example, or those named, wide and narrow, light and dark, for a person to look at.
//     node tests/web/screenshots.js FOLDER [NAME...]
import { mkdirSync } from "node:fs";
import { EXAMPLES } from "../../solver/playground/page/rules/examples.js";
import { leave, visit } from "./playground/visitor.js";

const SIZES = { wide: { width: 1200, height: 860 }, narrow: { width: 360, height: 780 } };
const [folder, ...named] = process.argv.slice(2);

mkdirSync(folder, { recursive: true });
const visitor = await visit({ after() {} });
const { page } = visitor;
for (const example of named.length > 0 ? named : EXAMPLES.map(({ name }) => name)) {
  await visitor.follow({ example });
  await visitor.click("#hint");
  await page.mouse.move(0, 0);
  for (const [size, viewport] of Object.entries(SIZES)) {
    await page.setViewport(viewport);
    for (const value of ["light", "dark"]) {
      await page.emulateMediaFeatures([
        { name: "prefers-color-scheme", value },
        { name: "prefers-reduced-motion", value: "reduce" },
      ]);
      await page.evaluate(() => globalThis.scrollTo(0, 0));
      await page.screenshot({ path: `${folder}/${example}-${size}-${value}.png` });
    }
  }
}
await leave();
