/** @import { Page } from "../../page.js" */
/** @import { Popover } from "../widgets/popover.js" */

import { t } from "../../language/text.js";
import { h } from "../../lib/dom.js";
import { tagName } from "../../model/cards.js";
import { accountOf } from "../../model/people.js";
import { PEOPLE } from "../../model/protocol.js";
import { signInAddress } from "../../sync/account-api.js";
import { BASE } from "../../sync/api.js";
import { button, form, labelled, select, submitButton } from "../widgets/controls.js";
import { icon } from "../widgets/icons.js";
import { openModal } from "../widgets/modal.js";
import { accountChip } from "../widgets/tags.js";

/** @typedef {Pick<Page, "identity" | "store">} AccountSectionNeeds */

/** Signing in there leads back to this board and its open card. */
export function signInHere() {
  return signInAddress(location.pathname.slice(BASE.pathname.length) + location.search);
}

/**
 * The profile menu's rows for the account, or for signing in.
 * @param {AccountSectionNeeds} services
 * @param {Popover} menu
 */
export function accountRows(services, menu) {
  const { account, hasAccounts, canEdit, tree } = services.store;
  /** @type {(href: string, label: string) => HTMLElement} */
  const link = (href, label) =>
    h("a", { class: "button menu-item", href }, icon("person"), h("span", {}, label));
  if (!account) return hasAccounts ? [link(signInHere(), t("people.signIn"))] : [];
  const others = tree.children(PEOPLE).filter((person) => !accountOf(person));
  return [
    h("div", { class: "own-account" }, accountChip(account)),
    link(`${BASE.href}#account`, t("people.yourAccount")),
    canEdit &&
      others.length > 0 &&
      menu.item("check", t("people.thisIsMeMenu"), () => openClaimDialog(services, others)),
  ];
}

/**
 * @param {AccountSectionNeeds} services
 * @param {string[]} people
 */
function openClaimDialog({ store, identity }, people) {
  /** @param {string} person */
  const nameOf = (person) => tagName(store.tree.item(person));
  const choice = select(
    people.map((person) => [person, nameOf(person)]),
    undefined,
  );
  const claim = () => {
    dialog.close();
    identity.claim({ person: choice.value }, nameOf(choice.value));
  };
  const dialog = openModal(
    t("people.claimTitle"),
    h("p", {}, t(store.role === "owner" ? "people.claimText" : "people.claimTextApproved")),
    form(
      "stack",
      claim,
      labelled(t("people.claimPerson"), choice),
      h(
        "div",
        { class: "actions end" },
        button(t("common.cancel"), () => dialog.close()),
        submitButton(t("people.thisIsMe")),
      ),
    ),
  );
  choice.focus();
}
