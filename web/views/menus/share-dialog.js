/** @import { Role } from "../../model/protocol.js" */
/** @import { Page } from "../../page.js" */

import { t } from "../../language/text.js";
import { copyText } from "../../lib/clipboard.js";
import { fill, h } from "../../lib/dom.js";
import { boardAddress } from "../../sync/api.js";
import { explain } from "../../sync/http.js";
import { ROLES, replaceTabKey } from "../../sync/saved-keys.js";
import { button } from "../widgets/controls.js";
import { confirmFirst, openModal } from "../widgets/modal.js";

/** @typedef {Pick<Page, "api" | "id" | "store"> & ReplaceKeyNeeds} ShareDialogNeeds */
/** @typedef {Pick<Page, "api" | "connection" | "id">} ReplaceKeyNeeds */

/**
 * The one place where keys show. An owner gets all three links, and anyone else their own.
 * @param {ShareDialogNeeds} services
 */
export async function openShareDialog(services) {
  const { api, store } = services;
  const links = h("div", { class: "share-links" });
  const status = h("p", { class: "hint", role: "status" });
  openModal(t("share.title"), h("p", { class: "hint" }, t("share.hint")), links, status);
  try {
    /** @type {Partial<Record<Role, string>>} */
    const keys = store.role === "owner" ? await api.keys() : { [store.role]: api.key };
    fill(
      links,
      ...ROLES.toReversed().map(
        (role) => keys[role] && linkRow(services, role, keys[role], status),
      ),
    );
  } catch (error) {
    status.textContent = explain(error);
  }
}

/**
 * @param {Pick<Page, "id" | "store"> & ReplaceKeyNeeds} services
 * @param {Role} role
 * @param {string} key
 * @param {HTMLElement} status
 */
function linkRow(services, role, key, status) {
  const name = t(`share.${role}.name`);
  const meaning = t(`share.${role}.meaning`);
  const link = h("input", {
    type: "text",
    readonly: true,
    "aria-label": name,
    on: { focus: () => link.select() },
  });
  link.value = `${boardAddress(services.id)}#${key}`;
  const copy = () => {
    link.select();
    status.textContent = copyText(link.value) ? t(`share.${role}.copied`) : t("share.copyByHand");
  };
  const replace = async () => {
    try {
      link.value = `${boardAddress(services.id)}#${await replaceKey(services, role)}`;
      status.textContent = t(`share.${role}.replaced`);
    } catch (error) {
      status.textContent = explain(error);
    }
  };
  const question = {
    title: t(`share.${role}.replace`),
    text: t("share.replace.text"),
    action: t("share.replace.action"),
  };
  return h(
    "div",
    { class: "share-link", role: "group", "aria-label": t(`share.${role}.group`) },
    h("div", {}, h("strong", {}, name), " ", h("span", { class: "hint" }, meaning)),
    h(
      "div",
      { class: "actions" },
      link,
      button(t("share.copy"), copy, { look: role === "editor" ? "primary" : "" }),
      services.store.role === "owner" &&
        button(t("share.replace"), () => confirmFirst(question, replace), { look: "quiet" }),
    ),
  );
}

/**
 * @param {ReplaceKeyNeeds} services
 * @param {Role} role
 */
async function replaceKey({ id, api, connection }, role) {
  if (role !== "owner") return api.replaceKey(role);
  // The server closes the old key's sockets, which this page would take for losing its access.
  connection.pause();
  try {
    api.key = await api.replaceKey(role);
    replaceTabKey(id, api.key);
    return api.key;
  } finally {
    connection.connect();
  }
}
