/** @import { Page } from "../page.js" */
import { t } from "../language/text.js";
import { ChangeDetector } from "../lib/change-detector.js";
import { BOARD } from "../model/protocol.js";
import { countVotes, votedCards } from "../model/votes.js";
import { aboutItems } from "../model/words.js";
import { explain } from "../sync/http.js";

/** @typedef {Pick<Page, "commands" | "identity" | "messages" | "store">} VotesNeeds */

/** This person's dots. The server holds everyone to the budget. */
export class Votes {
  #services;
  #spent = 0;
  #inputs = new ChangeDetector();

  /** @param {VotesNeeds} services */
  constructor(services) {
    this.#services = services;
  }

  get budget() {
    return this.#services.store.tree.item(BOARD)?.voteBudget ?? 0;
  }

  /** Whether this person can vote now. */
  get isOpen() {
    return this.budget > 0 && this.#services.store.canEdit;
  }

  get dotsLeft() {
    const { store, identity } = this.#services;
    const { person } = identity;
    if (this.#inputs.changed(store.tree, person))
      this.#spent = person ? countVotes(store.tree, BOARD, person) : 0;
    return Math.max(this.budget - this.#spent, 0);
  }

  /**
   * The card that would lose a dot if this person took one back from a card: itself, or one under it.
   * @param {string} card
   */
  ownDotAt(card) {
    const { store, identity } = this.#services;
    const { person = "" } = identity;
    return votedCards(store.tree, card).find((id) =>
      Object.hasOwn(store.tree.item(id)?.votes ?? {}, person),
    );
  }

  /**
   * Answers the key for voting.
   * @param {string} card
   * @param {boolean} takesBack
   */
  press(card, takesBack) {
    if (takesBack) this.cast({ off: this.ownDotAt(card) });
    else if (this.isOpen) this.cast({ on: card });
  }

  /**
   * Puts a dot on a card, takes one off, or both.
   * @param {{on?: string, off?: string}} cards
   */
  async cast({ on, off }) {
    const { store, commands, identity, messages } = this.#services;
    if (on === off) return;
    if (!off && this.dotsLeft === 0)
      return messages.show({ text: t("refusal.noVotesLeft", { limit: this.budget }) });
    try {
      commands.perform({ kind: "vote", person: await identity.ensurePerson(), on, off });
    } catch (error) {
      return messages.show({ text: explain(error), isProblem: true, topic: "vote" });
    }
    const { title } = aboutItems(store.tree, [on ?? off ?? ""]);
    messages.announce(t(on ? "votes.added" : "votes.takenBack", { title, count: this.dotsLeft }));
  }

  /** Takes everyone's dots off the board, for a new round. */
  clear() {
    const { store, commands, messages } = this.#services;
    commands.edit(votedCards(store.tree), { votes: null });
    const op = store.unconfirmed.at(-1)?.id;
    const actions = [{ label: t("common.undo"), run: () => commands.undo(op) }];
    messages.show({ text: t("votes.cleared"), topic: op, actions });
  }
}
