// The English catalogue: one file for each area of the page. A message is a whole sentence, with
// its arguments in braces, or `{ one: "{count} card", other: "{count} cards" }` for plural forms.

import { account } from "./en/account.js";
import { common } from "./en/common.js";
import { people } from "./en/people.js";

export const english = {
  ...account,
  ...common,
  ...people,
};
