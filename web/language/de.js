// German, model-translated. docs/development.md says how to correct it.

/** @type {import("./text.js").Translation} */
export const messages = {
  "language.label": "Sprache",
};
