import js from "@eslint/js";
import globals from "globals";
import typescript from "typescript-eslint";

export default [
    { ignores: ["build/"] },
    js.configs.recommended,
    ...typescript.configs.strictTypeChecked.map((config) => ({ ...config, files: ["**/*.ts"] })),
    {
        files: ["**/*.ts"],
        languageOptions: { parserOptions: { projectService: true } },
        rules: {
            "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
            "@typescript-eslint/no-confusing-void-expression": "off",
            "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_" }],
            "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
            "@typescript-eslint/switch-exhaustiveness-check": "error",

            // A game's text must never be read as markup.
            "no-restricted-properties": [
                "error",
                ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property })),
            ],
        },
    },
    {
        files: ["player/web/host-library.js"],
        languageOptions: { globals: { mergeInto: "readonly", LibraryManager: "readonly" } },
    },
    {
        // A test runs in Node, and passes some functions to the browser.
        files: ["tests/**/*.js"],
        languageOptions: { globals: { ...globals.node, ...globals.browser } },
    },
];
