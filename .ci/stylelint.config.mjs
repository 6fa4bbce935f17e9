// Holds the style sheets to .browserslistrc, by MDN's tables. Newer CSS goes
// inside @supports, or under a stylelint-disable comment that says why it is safe.

// A browser that lacks one of these loses nothing that play depends on.
const harmless = [
  "properties.-webkit-tap-highlight-color",
  "properties.accent-color",
  "properties.forced-color-adjust",
  "properties.outline", // Safari 16.0 only leaves its corners square
  "properties.resize",
  "properties.text-size-adjust",
  "properties.text-wrap",
  "selectors.-moz-progress-bar",
  "selectors.-webkit-progress-bar",
  "selectors.-webkit-progress-value",
];

export default {
  plugins: ["stylelint-browser-compat"],
  reportDescriptionlessDisables: true,
  rules: {
    "plugin/browser-compat": [true, { allow: { features: harmless, prefix: true } }],
    // The plugin does not see these three: alternative text, container units and nesting.
    "declaration-property-value-disallowed-list": { content: [/\/\s*"[^"]*"$/] },
    "unit-disallowed-list": ["cqw", "cqh", "cqi", "cqb", "cqmin", "cqmax"],
    "max-nesting-depth": [0, { ignoreAtRules: ["media", "supports"] }],
  },
};
