// Holds the scripts to .browserslistrc. Biome and tsc do the rest of the linting.
import compat from "eslint-plugin-compat";

export default [
  {
    ...compat.configs["flat/recommended"],
    files: ["**/*.js"],
    languageOptions: { ecmaVersion: 2021, sourceType: "module" },
    settings: { lintAllEsApis: true },
  },
  // These must run in the browsers that they turn away.
  { files: ["web/page/{guard,trouble}.js"], languageOptions: { ecmaVersion: 2015 } },
];
