/** @import { Page } from "../../page.js" */
/** @import { AuditNeeds } from "./audit.js" */
/** @import { ClaimsNeeds } from "./claims.js" */
/** @import { KeyLinksNeeds } from "./key-links.js" */
/** @import { MembersNeeds } from "./members.js" */
/** @import { NamedLinksNeeds } from "./named-links.js" */
import { t } from "../../language/text.js";
import { h } from "../../lib/dom.js";
import { openModal } from "../widgets/modal.js";
import { Audit } from "./audit.js";
import { Claims } from "./claims.js";
import { KeyLinks } from "./key-links.js";
import { Members } from "./members.js";
import { NamedLinks } from "./named-links.js";
import { dialogContext } from "./parts.js";

/**
 * @typedef {Pick<Page, "roster" | "store"> & AuditNeeds & ClaimsNeeds & KeyLinksNeeds & MembersNeeds
 *   & NamedLinksNeeds} ShareDialogNeeds
 */

/**
 * Who may open the board. It is the one place where keys show.
 * @param {ShareDialogNeeds} services
 */
export function openShareDialog(services) {
  const { store, roster } = services;
  const { role, hasAccounts } = store;
  const { context, status } = dialogContext(() => refresh());
  const isOwner = role === "owner";
  const keyLinks = new KeyLinks(services, context);
  const offerNewKeys = (/** @type {string} */ name) => keyLinks.offerToReplaceAll(name);
  const members = hasAccounts ? new Members(services, context, offerNewKeys) : undefined;
  const claims = hasAccounts && isOwner ? new Claims(services, context) : undefined;
  const folded = isOwner ? [new NamedLinks(services, context), new Audit(services, context)] : [];

  const showSharing = async () => {
    const sharing = members && (await roster.refresh());
    await Promise.all([keyLinks.show(sharing?.links ?? true), sharing && members.show(sharing)]);
  };
  const refresh = async () => {
    await Promise.all([showSharing(), claims?.show(), ...folded.map((part) => part.show())]);
  };

  const dialog = openModal(
    t("share.title"),
    !hasAccounts && h("p", { class: "hint" }, t("share.hint")),
    ...[claims, members, keyLinks, ...folded].map((part) => part?.element),
    status,
  );
  dialog.classList.add("share-dialog");
  // What it shows depends on the role.
  const stopWatching = store.changed.on(() => store.role === role || dialog.close());
  dialog.addEventListener("close", stopWatching);
  context.act(async () => undefined);
}
