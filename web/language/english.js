// The English catalogue: one file for each area of the page. A message is a whole sentence, with
// its arguments in braces, or `{ one: "{count} card", other: "{count} cards" }` for plural forms.
// The form `"=1"` is for exactly one, where a sentence names the item instead of counting it. `one`
// cannot do that: it also covers 0 in French, and Japanese never uses it.

import { account } from "./en/account.js";
import { actions } from "./en/actions.js";
import { automation } from "./en/automation.js";
import { board } from "./en/board.js";
import { card } from "./en/card.js";
import { chrome } from "./en/chrome.js";
import { common } from "./en/common.js";
import { drag } from "./en/drag.js";
import { edits } from "./en/edits.js";
import { home } from "./en/home.js";
import { importing } from "./en/import.js";
import { keys } from "./en/keys.js";
import { meeting } from "./en/meeting.js";
import { menus } from "./en/menus.js";
import { panel } from "./en/panel.js";
import { past } from "./en/past.js";
import { people } from "./en/people.js";
import { planning } from "./en/planning.js";
import { presence } from "./en/presence.js";
import { server } from "./en/server.js";
import { settings } from "./en/settings.js";
import { transfers } from "./en/transfers.js";
import { values } from "./en/values.js";
import { views } from "./en/views.js";

export const english = {
  ...account,
  ...actions,
  ...automation,
  ...board,
  ...card,
  ...chrome,
  ...common,
  ...drag,
  ...edits,
  ...home,
  ...importing,
  ...keys,
  ...meeting,
  ...menus,
  ...panel,
  ...past,
  ...people,
  ...planning,
  ...presence,
  ...server,
  ...settings,
  ...transfers,
  ...values,
  ...views,
};
