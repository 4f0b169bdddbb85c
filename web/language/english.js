// The English catalogue: one file for each area of the page. A message is a whole sentence, with
// its arguments in braces, or `{ one: "{count} card", other: "{count} cards" }` for plural forms.

import { account } from "./en/account.js";
import { card } from "./en/card.js";
import { chrome } from "./en/chrome.js";
import { common } from "./en/common.js";
import { home } from "./en/home.js";
import { people } from "./en/people.js";
import { settings } from "./en/settings.js";

export const english = {
  ...account,
  ...card,
  ...chrome,
  ...common,
  ...home,
  ...people,
  ...settings,
};
