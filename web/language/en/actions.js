// What the page says after a command, and when one fails.

export const actions = /** @type {const} */ ({
  "command.archived": { "=1": "Archived “{title}”.", other: "Archived {count} cards." },
  "command.nothingToUndo": "Nothing to undo.",
  "command.nothingToRedo": "Nothing to redo.",
  "command.undone": "Undone.",
  "command.redone": "Redone.",
  "refused.moveAnyway": "Move anyway",
  "refused.copyInstead": "Copy instead",
  "refused.textKept": "Your text is kept here.",
  "refused.keepBoth": "Keep both",
  "refused.saveAnyway": "Save anyway",
  "refused.tryAgain": "Try again",
  "command.selected": "{count} selected.",
  "command.copied": { "=1": "Copied “{title}”.", other: "Copied {count} cards." },
  "command.pasted": { "=1": "Pasted “{title}”.", other: "Pasted {count} cards." },
  "command.noListToPasteInto": "Add a list to paste into.",
  "refused.tooLarge": "That is too much to send at once.",
  "request.status": "The server answered {status}.",
  "request.silent": "The server stopped answering.",
  "request.unreachable": "The server could not be reached.",
});
