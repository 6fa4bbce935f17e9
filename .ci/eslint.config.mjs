// Holds the scripts to .browserslistrc. Biome and tsc do the rest of the linting.
import compat from "eslint-plugin-compat";

export default [
  {
    ...compat.configs["flat/recommended"],
    files: ["**/*.js"],
    languageOptions: { ecmaVersion: 2021, sourceType: "script" },
    settings: { lintAllEsApis: true },
  },
  // It must run in the browsers that it turns away.
  { files: ["web/page/guard.js"], languageOptions: { ecmaVersion: 2015 } },
];
