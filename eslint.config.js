import js from "@eslint/js";
import globals from "globals";

const markup = ["innerHTML", "outerHTML", "insertAdjacentHTML", "setHTMLUnsafe", "srcdoc"];

export default [
  { ignores: ["build/", "build-*/"] },
  js.configs.recommended,
  {
    rules: {
      complexity: ["error", 15],
      curly: "error",
      eqeqeq: "error",
      "no-eval": "error",
      "no-shadow": "error",
      "no-var": "error",
      "prefer-const": "error",
      "no-restricted-properties": [
        "error",
        ...markup.map((property) => ({ property, message: "A user's text is never markup." })),
      ],
    },
  },
  { files: ["solver/js/**"], languageOptions: { globals: globals["shared-node-browser"] } },
  { files: ["solver/playground/page/**"], languageOptions: { globals: globals.browser } },
  { files: ["solver/playground/*.js", "tests/**"], languageOptions: { globals: globals.node } },
  // The tests send a few functions to the page.
  { files: ["tests/web/**"], languageOptions: { globals: { document: "readonly" } } },
];
