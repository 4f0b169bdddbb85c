// Words that several areas use in the same sense.

export const common = /** @type {const} */ ({
  "common.cancel": "Cancel",
  "common.close": "Close",
  "common.delete": "Delete",
  "common.discard": "Discard",
  "common.edit": "Edit",
  "common.save": "Save",
});
