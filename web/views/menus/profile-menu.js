/** @import { Page } from "../../page.js" */
/** @import { Cadence } from "../../sync/preferences.js" */
/** @import { OthersSectionNeeds } from "../presence/others-section.js" */

import { Draft } from "../../drafts/draft.js";
import { t } from "../../language/text.js";
import { h } from "../../lib/dom.js";
import { tagName } from "../../model/cards.js";
import { accountOf } from "../../model/people.js";
import { PEOPLE } from "../../model/protocol.js";
import { CADENCES, THEMES } from "../../sync/preferences.js";
import { applyTheme } from "../chrome/theme.js";
import { accountRows } from "../people/account-section.js";
import { othersSection } from "../presence/others-section.js";
import { form, labelled, select } from "../widgets/controls.js";
import { bindDraft } from "../widgets/draft-input.js";
import { languagePicker } from "../widgets/language-picker.js";
import { Popover } from "../widgets/popover.js";

/**
 * @typedef {Pick<Page, "drafts" | "frames" | "identity" | "preferences" | "presence" | "roster"
 *   | "store"> & OthersSectionNeeds} ProfileMenuNeeds
 */

/**
 * Who is here, and this browser's own settings.
 * @param {ProfileMenuNeeds} services
 * @param {HTMLElement} anchor
 */
export function openProfileMenu(services, anchor) {
  const { store, preferences, identity, drafts, frames } = services;
  const popover = new Popover(anchor, t("profile.label"));
  const name = h("input", {
    type: "text",
    value: preferences.name,
    maxlength: 100,
    autocomplete: "nickname",
  });
  const draft = bindDraft(name, new Draft(drafts, { kind: "ownName" }));
  // A draft from earlier is not saved by merely opening and closing the menu.
  let isConfirmed = false;
  name.addEventListener("input", () => {
    isConfirmed = true;
  });
  name.addEventListener("keydown", ({ key }) => {
    isConfirmed ||= key === "Enter";
  });
  popover.closed.on(() => {
    if (popover.wasEscaped || !isConfirmed) return draft.close();
    draft.clear();
    const chosen = name.value.trim();
    if (chosen && chosen !== preferences.name) identity.rename(chosen);
    frames.request();
  });

  /** @type {[string, string][]} */
  const people = store.tree
    .children(PEOPLE)
    .filter((id) => !accountOf(id))
    .map((id) => [id, tagName(store.tree.item(id))]);
  const person = select([["", t("profile.nobody")], ...people], identity.person, (id) =>
    identity.choose(id),
  );
  const cadences = /** @type {Cadence[]} */ (Object.keys(CADENCES));
  const cadence = select(
    cadences.map((value) => [value, t(`profile.cadence.${value}`)]),
    preferences.cadence,
    (chosen) => {
      preferences.cadence = chosen;
    },
  );
  const theme = select(
    THEMES.map((value) => [value, t(`profile.theme.${value}`)]),
    preferences.theme,
    (chosen) => {
      preferences.theme = chosen;
      applyTheme(preferences);
    },
  );
  const rows = accountRows({ store, identity }, popover);
  const isGuest = !store.account;
  popover.show(
    ...rows,
    rows.length > 0 && h("hr"),
    form(
      "fields",
      () => popover.close(),
      isGuest && labelled(t("profile.name"), name),
      isGuest && people.length > 0 && labelled(t("profile.person"), person),
      labelled(t("profile.cadence"), cadence),
      labelled(t("profile.theme"), theme),
      ...languagePicker(),
    ),
    ...othersSection(services, popover),
  );
  if (!isGuest) return;
  name.focus();
  name.select();
}
