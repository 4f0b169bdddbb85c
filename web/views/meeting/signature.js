/** @import { Page } from "../../page.js" */
import { formatNumber, t } from "../../language/text.js";
import { ChangeDetector } from "../../lib/change-detector.js";
import { fill, h } from "../../lib/dom.js";
import { BOARD } from "../../model/protocol.js";
import { countVotes, votedCards } from "../../model/votes.js";
import { icon } from "../widgets/icons.js";

/** @typedef {Pick<Page, "identity" | "store">} SignatureNeeds */

const DOTS_SHOWN = 10;

/** The line at the foot of a card or a note: its dots, and who wrote it. */
export class Signature {
  element = h("div", { class: "signature", hidden: true });
  #services;
  #id;
  #inputs = new ChangeDetector();

  /**
   * @param {SignatureNeeds} services
   * @param {string} id
   */
  constructor(services, id) {
    this.#services = services;
    this.#id = id;
  }

  /**
   * @param {boolean} [showsNotes] They show their own dots then, and the card only counts them.
   * @returns {boolean} Whether it has changed.
   */
  update(showsNotes = false) {
    const { store, identity } = this.#services;
    const { tree } = store;
    const author = tree.item(BOARD)?.showAuthors && tree.item(this.#id)?.author;
    const voted = votedCards(tree, this.#id);
    const person = voted.length > 0 ? (identity.person ?? "") : "";
    const votes = voted.map((id) => tree.item(id)?.votes);
    if (!this.#inputs.changed(author, person, showsNotes, ...voted, ...votes)) return false;

    const holders = showsNotes ? voted.filter((id) => id === this.#id) : voted;
    const written = author && t("meeting.author", { name: author });
    this.element.hidden = !author && voted.length === 0;
    fill(
      this.element,
      voted.length > 0 && this.#dots(holders, person),
      author &&
        h("span", { class: "author", role: "img", "aria-label": written, title: written }, author),
    );
    return true;
  }

  /**
   * @param {string[]} cards Those whose dots to draw.
   * @param {string} person
   */
  #dots(cards, person) {
    const { tree } = this.#services.store;
    const [count, own] = [countVotes(tree, this.#id), countVotes(tree, this.#id, person)];
    const label = own > 0 ? t("votes.countWithOwn", { count, own }) : t("votes.count", { count });
    const dots = cards
      .flatMap((on) =>
        Object.entries(tree.item(on)?.votes ?? {}).flatMap(([voter, length]) =>
          Array.from({ length: Math.min(length, DOTS_SHOWN) }, () => ({
            on,
            isOwn: voter === person,
          })),
        ),
      )
      .sort((a, b) => Number(b.isOwn) - Number(a.isOwn))
      .slice(0, DOTS_SHOWN)
      .map(({ on, isOwn }) => h("span", { class: "dot", "data-on": on, "data-own": isOwn }));
    return h(
      "span",
      { class: "dots votes", role: "img", "aria-label": label, title: label },
      h("strong", {}, formatNumber(count)),
      ...(dots.length > 0 ? dots : [icon("vote")]),
    );
  }
}
