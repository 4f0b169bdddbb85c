// Words that several areas use in the same sense.

export const common = /** @type {const} */ ({
  "common.cancel": "Cancel",
  "common.close": "Close",
  "common.delete": "Delete",
  "common.discard": "Discard",
  "common.edit": "Edit",
  "common.save": "Save",
  "common.untitled": "Untitled",
  "common.undo": "Undo",
  "common.redo": "Redo",
  "common.cards": { one: "{count} card", other: "{count} cards" },
  "common.storageFull":
    "This browser’s storage is full or turned off, so copy your text before you close this page.",
});
