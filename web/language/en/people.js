// Who has access to a board, and who is named on it.

export const people = /** @type {const} */ ({});
