/** @import { Account } from "../../sync/account-api.js" */
/** @import { HomeState } from "../home/home-state.js" */
import { t } from "../../language/text.js";
import { arrange, h } from "../../lib/dom.js";
import { KeyedList } from "../../lib/keyed-list.js";
import {
  changeSettings,
  deleteAccount,
  listAccounts,
  renewInvitation,
  updateAccount,
} from "../../sync/account-api.js";
import { explain, isWrongKey } from "../../sync/http.js";
import { Outcome } from "../home/outcome.js";
import { sheet } from "../home/parts.js";
import { openModal } from "../widgets/modal.js";
import { AccountRow } from "./account-row.js";
import { invitationField, inviteSheet } from "./invite.js";

/** A server's accounts, and what they may do. */
export class AdminView {
  title = t("nav.admin");
  #state;
  #key;
  #list = h("ul", { class: "entries" });
  #outcome = new Outcome();
  #makesBoards = h("input", { type: "checkbox", disabled: true });
  /** Counts refreshes and changes, so that a slow answer never replaces a newer one. */
  #turn = 0;
  /** @type {KeyedList<Account, AccountRow>} */
  #rows = new KeyedList({ key: ({ id }) => id, create: (account) => this.#row(account) });

  /**
   * @param {HomeState} state
   * @param {string} adminKey Empty if an admin is signed in.
   */
  constructor(state, adminKey) {
    this.#state = state;
    this.#key = adminKey;
    this.element = h(
      "div",
      { class: "home-view settings" },
      inviteSheet(adminKey, state.session.hasMail, () => this.refresh()),
      sheet(t("admin.accounts"), this.#outcome.element, this.#list),
      this.#settingsSheet(),
    );
  }

  async refresh() {
    const turn = ++this.#turn;
    try {
      const { accounts, accountsMakeBoards } = await listAccounts(this.#key);
      if (turn !== this.#turn) return;
      const rows = this.#rows.update(accounts);
      for (const [index, row] of rows.entries()) row.show(accounts[index]);
      arrange(
        this.#list,
        rows.map((row) => row.element),
      );
      this.#makesBoards.checked = accountsMakeBoards;
      this.#makesBoards.disabled = false;
    } catch (error) {
      if (this.#key && isWrongKey(error)) this.#state.dropAdminKey();
      else this.#outcome.show({ problem: explain(error) });
    }
  }

  #settingsSheet() {
    const outcome = new Outcome();
    this.#makesBoards.addEventListener("change", () => {
      const accountsMakeBoards = this.#makesBoards.checked;
      this.#turn++;
      outcome.queue(async () => {
        await changeSettings({ accountsMakeBoards }, this.#key).finally(() => this.refresh());
        return t("account.saved");
      });
    });
    const choice = h("label", { class: "choice" }, this.#makesBoards, t("admin.makeBoards"));
    return sheet(t("admin.settings"), choice, outcome.element);
  }

  /** @param {Account} account */
  #row({ id, name }) {
    const { account, hasMail } = this.#state.session;
    /** @param {() => Promise<unknown>} action */
    const run = (action) => this.#outcome.queue(() => action().then(() => this.refresh()));
    return new AccountRow({
      isOwn: id === account?.id,
      hasMail,
      change: (change) => run(() => updateAccount(id, change, this.#key)),
      remove: () => run(() => deleteAccount(id, this.#key).then(() => this.#outcome.focus())),
      renew: (mail) =>
        run(async () => {
          const field = invitationField(name, await renewInvitation(id, { mail }, this.#key));
          openModal(t("admin.newLink"), field.element);
          field.focus();
        }),
    });
  }
}
