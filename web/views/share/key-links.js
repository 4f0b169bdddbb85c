/** @import { Role } from "../../model/protocol.js" */
/** @import { Page } from "../../page.js" */
/** @import { ShareContext } from "./parts.js" */
import { t } from "../../language/text.js";
import { arrange, h } from "../../lib/dom.js";
import { KeyedList } from "../../lib/keyed-list.js";
import { boardAddress } from "../../sync/api.js";
import { ROLES, replaceTabKey } from "../../sync/saved-keys.js";
import { button, checkbox } from "../widgets/controls.js";
import { confirmFirst } from "../widgets/modal.js";
import { copyField } from "./parts.js";

/** @typedef {Pick<Page, "api" | "connection" | "guest" | "id" | "peopleApi" | "store">} KeyLinksNeeds */

/** The board's three links and their switch for an owner, and for anyone else their own link. */
export class KeyLinks {
  #services;
  #context;
  #list = h("div", { class: "share-links" });
  #rows = new KeyedList({ create: (/** @type {Role} */ role) => this.#row(role) });
  #switch = checkbox(t("people.linksSwitch"), false, (isOn) => this.#askToSwitch(isOn));
  /** @type {Partial<Record<Role, string>>} */
  #keys = {};

  /**
   * @param {KeyLinksNeeds} services
   * @param {ShareContext} context
   */
  constructor(services, context) {
    this.#services = services;
    this.#context = context;
    const { role, hasAccounts } = services.store;
    this.#switch.classList.add("links-switch");
    this.element = h(
      "section",
      { class: "stack", "aria-label": t("people.links"), hidden: true },
      role === "owner" && hasAccounts && this.#switch,
      this.#list,
    );
  }

  get #box() {
    return /** @type {HTMLInputElement} */ (this.#switch.control);
  }

  /** @param {boolean} areOn */
  async show(areOn) {
    const { id, api, store, guest } = this.#services;
    const isOwner = store.role === "owner";
    if (!isOwner && store.account) await guest.save();
    if (isOwner) this.#keys = areOn ? await api.keys() : {};
    else this.#keys = guest.linkRole ? { [guest.linkRole]: api.key } : {};
    const roles = ROLES.toReversed().filter((role) => this.#keys[role]);
    const elements = this.#rows.update(roles).map(({ element, input }, index) => {
      input.value = `${boardAddress(id)}#${this.#keys[roles[index]]}`;
      return element;
    });
    arrange(this.#list, elements);
    this.#box.checked = areOn;
    this.#list.hidden = roles.length === 0;
    this.element.hidden = this.#list.hidden && !isOwner;
  }

  /** @param {string} name An owner who was removed. */
  offerToReplaceAll(name) {
    const question = {
      title: t("people.replaceAllTitle"),
      text: t("people.replaceAllText", { name }),
      action: t("people.replaceAllAction"),
    };
    const replace = async () => {
      for (const role of ROLES) await this.#replace(role);
      return t("people.replacedAll");
    };
    confirmFirst(question, () => this.#context.act(replace));
  }

  /** @param {boolean} isOn */
  #askToSwitch(isOn) {
    const { peopleApi, store } = this.#services;
    const change = () =>
      this.#context.act(async () => {
        await peopleApi.share({ links: isOn });
        return t(isOn ? "people.linksOn" : "people.linksOff");
      });
    if (isOn) return void change();
    this.#box.checked = true;
    const question = {
      title: t("people.linksOffTitle"),
      text: t(store.account ? "people.linksOffText" : "people.linksOffTextOwn"),
      action: t("people.linksOffAction"),
    };
    confirmFirst(question, change);
  }

  /** @param {Role} role */
  #row(role) {
    const name = t(`share.${role}.name`);
    const look = role === "editor" ? "primary" : "";
    const field = copyField({ name, copied: t(`share.${role}.copied`), look }, this.#context);
    const question = {
      title: t(`share.${role}.replace`),
      text: t("share.replace.text"),
      action: t("share.replace.action"),
    };
    const replace = async () => {
      await this.#replace(role);
      return t(`share.${role}.replaced`);
    };
    const ask = () => confirmFirst(question, () => this.#context.act(replace));
    if (this.#services.store.role === "owner")
      field.element.append(button(t("share.replace"), ask, { look: "quiet" }));
    const meaning = h("span", { class: "hint" }, t(`share.${role}.meaning`));
    const element = h(
      "div",
      { class: "share-link", role: "group", "aria-label": t(`share.${role}.group`) },
      h("div", {}, h("strong", {}, name), " ", meaning),
      field.element,
    );
    return { element, input: field.input };
  }

  /** @param {Role} role */
  async #replace(role) {
    const { id, api, connection } = this.#services;
    if (api.key !== this.#keys[role]) return void (await api.replaceKey(role));
    // The server closes the old key's sockets, which this page would take for losing its access.
    connection.pause();
    try {
      api.key = await api.replaceKey(role);
      replaceTabKey(id, api.key);
    } finally {
      connection.connect();
    }
  }
}
