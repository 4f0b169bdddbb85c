// Signing in, and a person’s own account.

export const account = /** @type {const} */ ({});
