import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { files: ["**/lesson/page/*.js"], languageOptions: { globals: globals.browser } },
  { files: ["**/drivers/*.js"], languageOptions: { sourceType: "commonjs", globals: globals.node } },
  { files: ["web/**/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
