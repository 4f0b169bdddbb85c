/** @import { Page } from "../../page.js" */
/** @import { NamedLink } from "../../sync/people-api.js" */
/** @import { ShareContext } from "./parts.js" */
import { t } from "../../language/text.js";
import { fill, h } from "../../lib/dom.js";
import { dayAfter, formatDue, formatMoment, joinDue } from "../../model/dates.js";
import { boardAddress } from "../../sync/api.js";
import { explain } from "../../sync/http.js";
import { button, form, labelled } from "../widgets/controls.js";
import { confirmFirst } from "../widgets/modal.js";
import { copyField, disclosure, roleName, roleSelect } from "./parts.js";

/** @typedef {Pick<Page, "id" | "peopleApi">} NamedLinksNeeds */

/** Links that are made for one person or purpose, and revoked one by one. */
export class NamedLinks {
  #services;
  #context;
  #list = h("ul", { class: "share-rows", hidden: true });
  #name = h("input", { type: "text", required: true, maxlength: 100, autocomplete: "off" });
  #role = roleSelect(t("people.linkRole"), "editor");
  #lastDay = h("input", { type: "date", min: dayAfter(new Date(), 0) });
  /** The key of the link that was just made, which the server does not keep. */
  #fresh = h("div", { class: "share-link", hidden: true });
  #freshId = "";

  /**
   * @param {NamedLinksNeeds} services
   * @param {ShareContext} context
   */
  constructor(services, context) {
    this.#services = services;
    this.#context = context;
    this.element = disclosure(
      t("people.namedLinks"),
      () => this.show().catch((error) => context.say(explain(error))),
      this.#list,
      this.#fresh,
      form(
        "link-maker",
        () => context.act(() => this.#make()),
        labelled(t("people.linkName"), this.#name),
        labelled(t("people.linkRole"), this.#role),
        labelled(t("people.linkLastDay"), this.#lastDay),
        h("button", { type: "submit", class: "button" }, t("people.makeLink")),
      ),
    );
  }

  async show() {
    if (!this.element.open) return;
    const links = await this.#services.peopleApi.links();
    fill(this.#list, ...links.map((link) => this.#row(link)));
    this.#list.hidden = links.length === 0;
    this.#fresh.hidden = !links.some(({ id }) => id === this.#freshId);
  }

  async #make() {
    const name = this.#name.value.trim();
    const expires = joinDue(this.#lastDay.value, "23:59:59") ?? undefined;
    const link = await this.#services.peopleApi.makeLink({ name, role: this.#role.value, expires });
    const field = copyField(
      { name: t("people.newLink"), copied: t("people.linkCopied"), look: "primary" },
      this.#context,
    );
    field.input.value = `${boardAddress(this.#services.id)}#${link.key}`;
    fill(this.#fresh, h("p", {}, t("people.shownOnce", { name })), field.element);
    [this.#freshId, this.#fresh.hidden, this.#name.value] = [link.id, false, ""];
    field.input.focus();
    return t("people.linkMade", { name });
  }

  /** @param {NamedLink} link */
  #row({ id, name, role, expires, lastUsed }) {
    const now = new Date();
    const facts = [
      roleName(role),
      lastUsed
        ? t("people.lastUsed", { when: formatMoment(lastUsed, now) })
        : t("people.neverUsed"),
      expires &&
        t(new Date(expires) < now ? "people.expired" : "people.expires", {
          when: formatDue(expires, now),
        }),
    ];
    const question = {
      title: t("people.revokeTitle", { name }),
      text: t("people.revokeText"),
      action: t("people.revokeAction"),
    };
    const revoke = async () => {
      await this.#services.peopleApi.revokeLink(id);
      return t("people.revoked", { name });
    };
    const ask = () => confirmFirst(question, () => this.#context.act(revoke));
    return h(
      "li",
      { class: "share-row" },
      h(
        "div",
        { class: "row-text" },
        h("bdi", {}, name),
        h("small", {}, facts.filter(Boolean).join(" · ")),
      ),
      button(t("people.revoke"), ask, { look: "quiet" }),
    );
  }
}
