/** @import { Account, AccountChange } from "../../sync/account-api.js" */
/** @import { View } from "../home/home-page.js" */
/** @import { HomeState } from "../home/home-state.js" */
import { t } from "../../language/text.js";
import { h } from "../../lib/dom.js";
import { Signal } from "../../lib/signal.js";
import { updateAccount } from "../../sync/account-api.js";
import { CredentialsView } from "./credentials-view.js";
import { deliverySheet } from "./deliveries.js";
import { passwordSheet } from "./password.js";
import { profileSheet } from "./profile.js";

/**
 * The account as last saved, and the way to change it.
 * @typedef {{account: Account, saved: Signal, save: (change: AccountChange) => Promise<void>}} Editor
 */

/**
 * A person's own settings.
 * @param {HomeState} state
 * @param {Account} account
 * @param {() => void} onSaved
 * @returns {View}
 */
export function accountView(state, account, onSaved) {
  /** @type {Editor} */
  const editor = {
    account,
    saved: new Signal(),
    async save(change) {
      editor.account = await updateAccount(account.id, change);
      state.session.account = editor.account;
      editor.saved.emit();
      onSaved();
    },
  };
  const credentials = new CredentialsView(account.id);
  const element = h(
    "div",
    { class: "home-view settings" },
    profileSheet(editor),
    deliverySheet(editor, state.session.hasMail),
    passwordSheet(editor, () => credentials.refresh()),
    ...credentials.sheets,
  );
  return { element, title: t("nav.account"), refresh: () => credentials.refresh() };
}
