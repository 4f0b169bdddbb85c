/** @import { Origin } from "../drafts/draft-store.js" */
/** @import { Records } from "../lib/records.js" */
/** @import { Op, Result } from "../model/protocol.js" */
/** @import { Page } from "../page.js" */
import { mergeLines } from "../model/merge.js";

/**
 * Saves descriptions, merged with what others have changed in other lines. The server refuses any
 * edit that comes second, so the text that each began with is stored until its op has an answer.
 */
export class Descriptions {
  #services;
  #origins;

  /**
   * @param {Pick<Page, "commands" | "connection" | "store" | "sync">} services
   * @param {Records<string>} origins By op.
   */
  constructor(services, origins) {
    this.#services = services;
    this.#origins = origins;
  }

  /**
   * @param {string} card
   * @returns {Origin}
   */
  present(card) {
    const { tree, seq } = this.#services.store;
    return { text: tree.item(card)?.description ?? "", seq };
  }

  /**
   * @param {string} card
   * @param {string} text
   * @param {Origin} [origin] What the writer began with.
   */
  save(card, text, origin = this.present(card)) {
    const present = this.present(card);
    const merged = mergeLines(origin.text, text, present.text);
    if (merged === present.text) return;
    const from = merged === null ? origin : present;
    // An unanswered edit of our own hides what others have done since it was made.
    const base = Math.min(from.seq, this.#waiting(card)?.base ?? Infinity);
    const fields = { description: (merged ?? text) || null };
    const { id } = this.#services.commands.perform({ kind: "edit", item: card, fields, base });
    this.#origins.set(id, from.text);
  }

  /**
   * @param {Op} op
   * @param {Result} result
   * @returns {boolean} Whether it was a refusal that merging has dealt with.
   */
  settle(op, { refusals, seq }) {
    const origin = this.#origins.get(op.id);
    this.#origins.delete(op.id);
    if (origin === undefined || op.kind !== "edit" || !("item" in op)) return false;
    if (refusals[0]?.reason !== "edited") return false;

    const later = this.#waiting(op.item);
    // It holds this change too, and will be refused in its turn.
    if (later) return this.#origins.set(later.id, origin);

    const [text, present] = [op.fields?.description ?? "", this.present(op.item)];
    if (mergeLines(origin, text, present.text) === null) return false;
    this.save(op.item, text, { text: origin, seq: present.seq });
    // Over HTTP, a refusal can come before the event that caused it.
    const { connection, sync } = this.#services;
    if (present.seq < seq && !connection.isOnline) sync.loader.catchUp().catch(() => {});
    return true;
  }

  /**
   * The earliest unconfirmed op that saves the card's description.
   * @param {string} card
   */
  #waiting(card) {
    return this.#services.store.unconfirmed.find(
      (op) => "item" in op && op.item === card && this.#origins.get(op.id) !== undefined,
    );
  }
}
