import js from "@eslint/js";
import typescript from "typescript-eslint";

export default typescript.config(
  js.configs.recommended,
  {
    files: ["web/**/*.ts"],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    // Lit calls a template's listeners on the element that rendered it.
    rules: { "@typescript-eslint/unbound-method": "off" },
  },
  { files: ["web/{build,host}/*.mjs"], languageOptions: { globals: { URL: "readonly" } } },
);
