import js from "@eslint/js";
import hooks from "eslint-plugin-react-hooks";
import globals from "globals";
import typescript from "typescript-eslint";

export default typescript.config(
  { ignores: ["build/"] },
  js.configs.recommended,
  { files: ["src/**"], languageOptions: { globals: globals.browser } },
  { files: ["web/site/*.js"], languageOptions: { globals: globals.node } },
  { files: ["tests/**", "bench/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    files: ["web/*/*.ts", "web/*/*.tsx"],
    extends: [typescript.configs.recommended, hooks.configs["recommended-latest"]],
    rules: { "@typescript-eslint/explicit-module-boundary-types": "error", "react-hooks/exhaustive-deps": "error" },
  },
  {
    files: ["web/site/*_worker.ts"],
    rules: { "no-restricted-globals": ["error", { name: "Worker", message: "A worker must start none: confinement.ts says why." }] },
  },
);
