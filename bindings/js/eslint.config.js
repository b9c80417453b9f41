import js from "@eslint/js";
import typescript from "typescript-eslint";

export default typescript.config(
  { ignores: ["dist", "lib/engine*", "lib/records.ts"] },
  js.configs.recommended,
  typescript.configs.recommended,
);
