/** @import { Profile } from "../../sync/account-api.js" */
/** @import { Page } from "../../page.js" */
/** @import { Member, Sharing } from "../../sync/people-api.js" */
/** @import { ShareContext } from "./parts.js" */
import { t } from "../../language/text.js";
import { arrange, fill, h } from "../../lib/dom.js";
import { KeyedList } from "../../lib/keyed-list.js";
import { fold } from "../../lib/text.js";
import { listProfiles } from "../../sync/account-api.js";
import { BASE, boardAddress } from "../../sync/api.js";
import { button, form, iconButton, select, submitButton } from "../widgets/controls.js";
import { confirmFirst } from "../widgets/modal.js";
import { accountChip } from "../widgets/tags.js";
import { copyField, roleName, roleSelect } from "./parts.js";

/** @typedef {Pick<Page, "id" | "peopleApi" | "store">} MembersNeeds */

/** The board's members, and whether everyone who is signed in may open it. */
export class Members {
  #services;
  #context;
  #onKeysKnown;
  #isOwner;
  #list = h("ul", { class: "share-rows" });
  #rows = new KeyedList({
    key: (/** @type {Member} */ { id }) => id,
    create: (member) => this.#row(member),
  });
  #suggestions = h("datalist", { id: "accounts" });
  /** @type {Profile[]} */
  #accounts = [];
  #name = h("input", {
    type: "text",
    list: this.#suggestions.id,
    required: true,
    autocomplete: "off",
    autocapitalize: "none",
    "aria-label": t("people.addField"),
  });
  #everyone;

  /**
   * @param {MembersNeeds} services
   * @param {ShareContext} context
   * @param {(name: string) => void} onKeysKnown Someone was removed who has seen the three keys.
   */
  constructor(services, context, onKeysKnown) {
    this.#services = services;
    this.#context = context;
    this.#onKeysKnown = onKeysKnown;
    const { store } = services;
    this.#isOwner = store.role === "owner";
    this.#name.placeholder = t(store.account ? "people.addByName" : "people.addByHandle");
    const role = roleSelect(t("people.addRole"), "editor");
    const add = () => context.act(() => this.#add(role.value));
    this.#everyone = select(
      [
        ["", t("people.noAccess")],
        ["viewer", roleName("viewer")],
        ["editor", roleName("editor")],
      ],
      "",
      (chosen) => context.act(() => this.#openToEveryone(chosen)),
    );
    this.#everyone.disabled = !this.#isOwner;
    this.#everyone.setAttribute("aria-label", t("people.everyone"));
    const address = copyField(
      { name: t("people.address"), copied: t("people.linkCopied") },
      context,
    );
    address.input.value = boardAddress(services.id);
    this.element = h(
      "section",
      { class: "stack", "aria-label": t("people.members") },
      this.#isOwner &&
        form("share-row", add, this.#name, role, submitButton(t("people.add")), this.#suggestions),
      this.#list,
      h(
        "label",
        { class: "share-row everyone" },
        h("span", { class: "row-text" }, t("people.everyone")),
        this.#everyone,
      ),
      store.account &&
        h(
          "div",
          { class: "share-link" },
          h("span", { class: "hint" }, t("people.address")),
          address.element,
        ),
    );
  }

  /** @param {Sharing} sharing */
  async show(sharing) {
    const members = sharing.members.filter(({ role }) => role);
    const rows = this.#rows.update(members);
    for (const [index, { role }] of rows.entries()) role.value = members[index].role ?? "";
    arrange(
      this.#list,
      rows.map(({ element }) => element),
    );
    this.#list.hidden = rows.length === 0;
    this.#everyone.value = sharing.everyone ?? "";
    // Only someone who is signed in may see the accounts. An owner's link adds by handle.
    if (!this.#isOwner || !this.#services.store.account) return;
    if (this.#accounts.length === 0) this.#accounts = await listProfiles();
    const others = this.#accounts.filter(({ id }) => !this.#rows.get(id));
    fill(
      this.#suggestions,
      ...others.map(({ handle, name }) => h("option", { value: `@${handle}` }, name)),
    );
  }

  /** @param {string} role */
  async #add(role) {
    const typed = this.#name.value.trim();
    const handle = typed.replace(/^@/, "").toLowerCase();
    const byHandle = this.#accounts.filter((account) => account.handle === handle);
    const byName = this.#accounts.filter(({ name }) => fold(name) === fold(typed));
    const found = [...new Set([...byHandle, ...byName])];
    if (found.length > 1) return t("people.sameName", { name: typed });
    await this.#services.peopleApi.setMember(found[0]?.id ?? `@${handle}`, role);
    this.#name.value = "";
    return t("people.added", { name: found[0]?.name ?? `@${handle}` });
  }

  /** @param {string} role */
  async #openToEveryone(role) {
    await this.#services.peopleApi.share({ everyone: role || null });
    return t(role ? "people.openedToEveryone" : "people.closedToEveryone");
  }

  /** @param {Member} member */
  #row(member) {
    const { peopleApi, store } = this.#services;
    const { id, name } = member;
    const role = roleSelect(t("people.roleOf", { name }), member.role ?? "viewer", (chosen) =>
      this.#context.act(async () => {
        await peopleApi.setMember(id, chosen);
        return t("people.roleChanged", { name });
      }),
    );
    role.disabled = !this.#isOwner;
    const isOwn = id === store.account?.id;
    const element = h(
      "li",
      { class: "share-row" },
      h("span", { class: "row-text" }, accountChip(member)),
      isOwn && button(t("people.leave"), () => this.#leave(), { look: "quiet" }),
      !isOwn &&
        this.#isOwner &&
        iconButton("close", t("people.remove", { name }), () => this.#remove(member)),
      role,
    );
    return { element, role };
  }

  /** @param {Member} member */
  #remove({ id, name }) {
    const question = {
      title: t("people.removeTitle", { name }),
      text: t("people.removeText"),
      action: t("people.removeAction"),
    };
    confirmFirst(question, () =>
      this.#context.act(async () => {
        const { knowsKeys } = await this.#services.peopleApi.removeMember(id);
        this.#name.focus();
        if (knowsKeys) this.#onKeysKnown(name);
        return t(this.#everyone.value ? "people.removedButOpen" : "people.removed", { name });
      }),
    );
  }

  #leave() {
    const question = {
      title: t("people.leaveTitle"),
      text: t("people.leaveText"),
      action: t("people.leaveAction"),
    };
    confirmFirst(question, () =>
      this.#context.act(async () => {
        await this.#services.peopleApi.leave();
        return void location.assign(BASE);
      }),
    );
  }
}
