import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import hooks from "eslint-plugin-react-hooks";
import typescript from "typescript-eslint";

// Node's, and the browser's for the functions that tests run in the page.
const TEST_GLOBALS = `Buffer URL URLSearchParams console performance process setTimeout WebAssembly
  Blob DataTransfer DragEvent Event File Storage document getComputedStyle localStorage location navigator window`.split(
  /\s+/,
);

export default defineConfig(
  js.configs.recommended,
  { rules: { curly: "error", eqeqeq: "error" } },
  {
    files: ["package/**/*.ts", "page/**/*.{ts,tsx}", "tools/*.js", "bench/*.js"],
    extends: [typescript.configs.strictTypeChecked, typescript.configs.stylisticTypeChecked],
    languageOptions: {
      parserOptions: { project: ["tsconfig.json", "page/workers/tsconfig.json"] },
    },
    plugins: { "react-hooks": hooks },
    rules: {
      "react-hooks/rules-of-hooks": "error",
      "react-hooks/exhaustive-deps": "error",
      "no-undef": "off", // the type checker knows better
      "@typescript-eslint/no-confusing-void-expression": ["error", { ignoreArrowShorthand: true }],
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
          property,
          message: "Users' text must stay text: write JSX.",
        })),
      ],
      "no-restricted-syntax": [
        "error",
        {
          selector: "JSXAttribute[name.name='dangerouslySetInnerHTML']",
          message: "Users' text must stay text.",
        },
      ],
    },
  },
  {
    files: ["tests/**/*.js"],
    languageOptions: {
      globals: Object.fromEntries(TEST_GLOBALS.map((name) => [name, "readonly"])),
    },
  },
);
