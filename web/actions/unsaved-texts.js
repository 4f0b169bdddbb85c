/** @import { Records } from "../lib/records.js" */
/** @import { Fields, Intent } from "../model/protocol.js" */
/** @import { Store } from "../sync/store.js" */
/** @import { Commands } from "./commands.js" */
/** @import { Messages, NoticeAction } from "./messages.js" */

import { t } from "../language/text.js";
import { randomId } from "../lib/ids.js";

/** @typedef {{reason: string, text: string, retry?: Intent}} UnsavedText */

/** Text that could not be saved to the board. It stays in a notice, across reloads, until dismissed. */
export class UnsavedTexts {
  #records;
  #services;
  /** The ids of the texts that storage had no room for. @type {Set<string>} */
  #unstored = new Set();

  /**
   * @param {Records<UnsavedText>} records
   * @param {{store: Store, commands: Commands, messages: Messages}} services
   */
  constructor(records, services) {
    this.#records = records;
    this.#services = services;
  }

  /** Whether closing the page now would lose nothing. */
  get isDurable() {
    return this.#unstored.size === 0;
  }

  /** Shows what earlier pages kept. */
  restore() {
    for (const [id, kept] of this.#records.entries()) this.#show(id, kept);
  }

  /**
   * @param {Intent} op
   * @param {string} reason
   * @returns {boolean} Whether the op held any text.
   */
  keepFrom(op, reason) {
    const text = textOf(op);
    if (text) this.keep({ reason, text, retry: op });
    return text !== "";
  }

  /** @param {UnsavedText} kept */
  keep(kept) {
    const id = randomId();
    if (!this.#records.set(id, kept)) this.#unstored.add(id);
    this.#show(id, kept);
  }

  /**
   * @param {string} id
   * @param {UnsavedText} kept
   */
  #show(id, { reason, text, retry }) {
    const { store, messages } = this.#services;
    const edit = retry?.kind === "edit" && "item" in retry ? retry : undefined;
    const theirs = edit?.fields?.description ? store.tree.item(edit.item)?.description : undefined;
    messages.show({
      topic: id,
      text: `${reason} ${this.#unstored.has(id) ? t("common.storageFull") : t("refused.textKept")}`,
      quote: text,
      theirQuote: theirs,
      isProblem: true,
      actions: [
        ...(edit && theirs ? [this.#keepBoth(edit.item, text)] : []),
        ...this.#retry(retry),
      ],
      onDismiss: () => {
        this.#records.delete(id);
        this.#unstored.delete(id);
      },
    });
  }

  /**
   * @param {string} card
   * @param {string} ours
   * @returns {NoticeAction}
   */
  #keepBoth(card, ours) {
    const { store, commands } = this.#services;
    const both = () => `${store.tree.item(card)?.description ?? ""}\n\n${ours}`;
    return {
      label: t("refused.keepBoth"),
      run: () => commands.edit(card, { description: both() }),
    };
  }

  /**
   * @param {Intent} [op]
   * @returns {NoticeAction[]}
   */
  #retry(op) {
    const label = op?.kind === "edit" ? t("refused.saveAnyway") : t("refused.tryAgain");
    return op ? [{ label, run: () => this.#services.commands.perform(op) }] : [];
  }
}

/**
 * The text that a person typed for an op.
 * @param {Intent} op
 */
export function textOf(op) {
  if (op.kind === "comment" || op.kind === "editComment") return op.text;
  /** @type {Fields[]} */
  const written = [];
  if (op.kind === "edit") written.push(op.fields ?? {});
  if (op.kind === "drop")
    written.push(...op.items.flatMap((item) => ("new" in item ? item.fields : [])));
  const parts = written.flatMap(({ title, description, url, custom }) => [
    ...new Set([title, description, url]),
    ...Object.entries(custom ?? {}).map((field) => field.join(": ")),
  ]);
  const merged = Object.entries((op.kind === "edit" && op.merge?.custom) || {});
  parts.push(...merged.map(([name, value]) => value && `${name}: ${value}`));
  return parts.filter(Boolean).join("\n\n");
}
