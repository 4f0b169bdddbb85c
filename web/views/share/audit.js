/** @import { Page } from "../../page.js" */
/** @import { AuditEntry } from "../../sync/people-api.js" */
/** @import { ShareContext } from "./parts.js" */
import { t } from "../../language/text.js";
import { fill, h } from "../../lib/dom.js";
import { formatDue, formatMoment } from "../../model/dates.js";
import { explain } from "../../sync/http.js";
import { button } from "../widgets/controls.js";
import { disclosure } from "./parts.js";

/** @typedef {Pick<Page, "peopleApi">} AuditNeeds */

const PAGE = 20;

/** The owners' record of who changed members and links, exported, or deleted for good. */
export class Audit {
  #services;
  #list = h("ol", { class: "share-rows" });
  #empty = h("p", { class: "hint", hidden: true }, t("people.recordEmpty"));
  #more;
  /** @type {AuditEntry[]} */
  #entries = [];

  /**
   * @param {AuditNeeds} services
   * @param {ShareContext} context
   */
  constructor(services, { say }) {
    this.#services = services;
    /** @param {AuditEntry[]} shown */
    const load = (shown) => this.#load(shown).catch((error) => say(explain(error)));
    this.#more = button(t("people.recordOlder"), () => load(this.#entries));
    this.#more.hidden = true;
    this.element = disclosure(
      t("people.record"),
      () => load([]),
      this.#list,
      this.#empty,
      this.#more,
    );
  }

  async show() {
    if (this.element.open) await this.#load([]);
  }

  /** @param {AuditEntry[]} shown Those to keep, above the next page. */
  async #load(shown) {
    const page = await this.#services.peopleApi.audit({ before: shown.at(-1)?.id, limit: PAGE });
    this.#entries = [...shown, ...page.entries];
    const rows = this.#entries.map((entry) =>
      h(
        "li",
        { class: "share-row" },
        h("span", { class: "row-text" }, sentence(entry)),
        h("time", { class: "hint", datetime: entry.at }, formatMoment(entry.at, new Date())),
      ),
    );
    fill(this.#list, ...rows);
    this.#empty.hidden = rows.length > 0;
    this.#more.hidden = !page.more;
  }
}

/** @param {AuditEntry} entry */
function sentence(entry) {
  const { name, action } = entry;
  const [subject, role] = [entry.subject ?? "", entry.role ?? "viewer"];
  switch (action) {
    case "memberSet":
    case "linkMade":
      return t(`people.audit.${action}.${role}`, { name, subject });
    case "keyReplaced":
      return t(`people.audit.keyReplaced.${role}`, { name });
    case "openedToEveryone":
      return t(role === "viewer" ? "people.audit.openToView" : "people.audit.openToEdit", { name });
    case "memberRemoved":
    case "linkRevoked":
    case "personClaimed":
    case "exported":
    case "webhookMade":
    case "webhookRemoved":
    case "webhookEnded":
      return t(`people.audit.${action}`, { name, subject });
    case "pastErased":
      return t("people.audit.pastErased", { name, date: formatDue(subject, new Date()) });
    case "duplicated":
    case "pastOpened":
    case "pastClosed":
    case "linksOn":
    case "linksOff":
    case "closedToEveryone":
      return t(`people.audit.${action}`, { name });
    case "deletedForGood":
      return t("people.audit.deletedForGood", { name, count: Number(subject) });
    default:
      return t("people.audit.other", { name });
  }
}
