// Working on many cards at once: the selection, the palette, whole lists and other boards.

export const planning = /** @type {const} */ ({
  "selection.label": "Selected cards",
  "selection.count": "{count} selected",
  "selection.clear": "Deselect",
});
