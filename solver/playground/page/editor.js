// The definition's text, with line numbers, and what the generator has to say about it.
import { byId, make, part, setVariables } from "./dom.js";
import { MAX_MIB } from "./jobs.js";

/** @import { Report } from "./jobs.js" */

export const area = byId("definition", HTMLTextAreaElement);

function numberLines() {
  const count = area.value.split("\n").length;
  part("line-numbers").textContent = Array.from({ length: count }, (_, i) => i + 1).join("\n");
  setVariables(part("editor"), { lines: count });
}

/** @param {string} text */
export function setText(text) {
  area.value = text;
  area.scrollTo(0, 0);
  numberLines();
  showReport(null);
}

/** Puts the caret at a place, whose column counts characters. @param {Report} place */
function goTo({ line, column }) {
  const lines = area.value.split("\n");
  const above = lines.slice(0, line - 1).reduce((sum, each) => sum + each.length + 1, 0);
  const at = above + [...(lines[line - 1] ?? "")].slice(0, column - 1).join("").length;
  area.setSelectionRange(at, at);
  area.focus();
  const lineHeight = parseFloat(getComputedStyle(area).lineHeight);
  area.scrollTop = line * lineHeight - area.clientHeight / 2;
}

/** @param {unknown} error thrown by a job */
export function showFailure(error) {
  const kind = error instanceof RangeError ? "too large here" : "failure";
  const text = error instanceof Error ? error.message : String(error);
  showReport({ kind, line: 0, column: 0, text });
}

/** @param {Report | null} report */
export function showReport(report) {
  const notice = part("report");
  const line = report?.line ?? 0;
  part("editor").dataset.report = report?.kind ?? "";
  area.ariaInvalid = String(report?.kind === "mistake");
  part("marked-line").hidden = line === 0;
  setVariables(part("editor"), { "line-number": line });
  notice.replaceChildren();
  if (report === null) {
    return;
  }
  const onlyHere = report.kind === "too large here";
  if (onlyHere || report.kind === "too large") {
    const [where, advice] = onlyHere
      ? [
          "the browser",
          `Here a table may take ${MAX_MIB} MiB. Try a smaller board or a goal, ` +
            "or download the rules and give them to the fewest command, which allows more.",
        ]
      : [
          "a table, here or in the fewest command",
          "Try a smaller puzzle, or download the rules and give them to fewest --live, " +
            "which searches without a table.",
        ];
    notice.append(make("strong", "", `This puzzle is too large for ${where}. `), advice);
    notice.append(make("small", "", report.text));
    return;
  }
  if (line > 0) {
    const place = make("button", "link", `Line ${line}, column ${report.column}`);
    place.onclick = () => goTo(report);
    notice.append(place, ": ");
  }
  notice.append(report.kind === "warning" ? "warning: " : "", report.text);
}

area.addEventListener("input", numberLines);
area.addEventListener("scroll", () =>
  setVariables(part("editor"), { scroll: `${area.scrollTop}px` }),
);
