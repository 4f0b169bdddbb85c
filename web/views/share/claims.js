/** @import { Page } from "../../page.js" */
/** @import { Claim } from "../../sync/people-api.js" */
/** @import { ShareContext } from "./parts.js" */
import { t } from "../../language/text.js";
import { fill, h } from "../../lib/dom.js";
import { tagName } from "../../model/cards.js";
import { button } from "../widgets/controls.js";

/** @typedef {Pick<Page, "peopleApi" | "store">} ClaimsNeeds */

/** Accounts that say that they are one of the board's people, and wait for an owner's word. */
export class Claims {
  element = h("ul", { class: "share-rows claims", hidden: true });
  #services;
  #context;

  /**
   * @param {ClaimsNeeds} services
   * @param {ShareContext} context
   */
  constructor(services, context) {
    this.#services = services;
    this.#context = context;
  }

  async show() {
    const claims = await this.#services.peopleApi.claims();
    fill(this.element, ...claims.map((claim) => this.#row(claim)));
    this.element.hidden = claims.length === 0;
  }

  /** @param {Claim} claim */
  #row(claim) {
    const { peopleApi, store } = this.#services;
    const { name, handle } = claim;
    const person = tagName(store.tree.item(claim.person));
    const approve = async () => {
      await peopleApi.approve(claim);
      return t("people.claimApproved", { name, person });
    };
    const decline = async () => {
      await peopleApi.decline(claim);
      return t("people.claimDeclined");
    };
    return h(
      "li",
      { class: "share-row" },
      h("span", { class: "row-text" }, t("people.claimWaiting", { name, handle, person })),
      button(t("people.approve"), () => this.#context.act(approve)),
      button(t("people.decline"), () => this.#context.act(decline), { look: "quiet" }),
    );
  }
}
