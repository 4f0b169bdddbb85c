/** @import { Account, AccountChange } from "../../sync/account-api.js" */
import { t } from "../../language/text.js";
import { fill, h } from "../../lib/dom.js";
import { face } from "../home/parts.js";
import { iconButton } from "../widgets/controls.js";
import { confirmFirst } from "../widgets/modal.js";
import { Popover } from "../widgets/popover.js";

/**
 * @typedef {object} RowOptions
 * @property {boolean} isOwn Another admin has to demote, disable or delete one's own account.
 * @property {boolean} hasMail
 * @property {(change: AccountChange) => void} change
 * @property {(isMailed: boolean) => void} renew
 * @property {() => void} remove
 */

/** One account in the admin's list, with its menu. */
export class AccountRow {
  #options;
  #summary = h("div", { class: "account-summary" });
  #more = iconButton("more", "", () => this.#openMenu());
  /** @type {Account | undefined} */
  #account;
  element = h("li", {}, this.#summary, this.#more);

  /** @param {RowOptions} options */
  constructor(options) {
    this.#options = options;
  }

  /** @param {Account} account */
  show(account) {
    if (JSON.stringify(account) === JSON.stringify(this.#account)) return;
    this.#account = account;
    const { name, handle, email } = account;
    const states = /** @type {const} */ ([
      ["you", this.#options.isOwn],
      ["admin", account.admin],
      ["invited", isInvited(account)],
      ["signsOn", account.signsOn],
      ["disabled", account.disabled],
    ]);
    const pills = states.map(
      ([state, holds]) =>
        holds && h("span", { class: "pill", "data-state": state }, t(`admin.state.${state}`)),
    );
    const identity = email ? t("admin.identity", { handle, email }) : `@${handle}`;
    fill(
      this.#summary,
      face(account),
      h("div", { class: "row-text" }, name, h("small", {}, identity)),
      h("div", { class: "pills" }, ...pills),
    );
    this.#more.title = t("admin.manage", { name });
    this.#more.setAttribute("aria-label", this.#more.title);
  }

  #openMenu() {
    if (!this.#account) return;
    const { name, email, admin, adminByGroup, disabled } = this.#account;
    const { isOwn, hasMail, change, renew, remove } = this.#options;
    const menu = new Popover(this.#more, t("admin.manage", { name }));
    const question = {
      title: t("admin.delete.title", { name }),
      text: t("admin.delete.text"),
      action: t("admin.delete.action"),
    };
    const newLink = t(isInvited(this.#account) ? "admin.newInvitation" : "admin.newReset");
    const links = [
      menu.item("link", newLink, () => renew(false)),
      hasMail && email && menu.item("inbox", t("admin.mailLink"), () => renew(true)),
    ];
    const powers = [
      adminByGroup
        ? h("small", { class: "menu-note" }, t("admin.byGroup"))
        : menu.item("person", t(admin ? "admin.demote" : "admin.promote"), () =>
            change({ admin: !admin }),
          ),
      menu.item(
        disabled ? "check" : "forbidden",
        t(disabled ? "admin.enable" : "admin.disable"),
        () => change({ disabled: !disabled }),
      ),
      h("hr"),
      menu.item("trash", t("common.delete"), () => confirmFirst(question, remove), "warning"),
    ];
    menu.show(...(disabled ? [] : links), ...(isOwn ? [] : powers));
  }
}

/** @param {Account} account */
function isInvited({ hasPassword, signsOn }) {
  return !hasPassword && !signsOn;
}
