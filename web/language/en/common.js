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
  "common.storageFull":
    "This browser’s storage is full or turned off, so copy your text before you close this page.",
  "common.quoted": "“{title}”",
  "common.someone": "Someone",
  "common.copy": "Copy",
  "common.none": "None",
  "common.name": "Name",
  "common.draft": "Draft",
  "common.viewOnly": "This link can only view the board.",
});
