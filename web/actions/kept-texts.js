/** @import { Records } from "../lib/records.js" */
/** @import { Fields, Intent } from "../model/protocol.js" */
/** @import { Commands } from "./commands.js" */
/** @import { Messages } from "./messages.js" */
import { randomId } from "../lib/ids.js";

/** @typedef {{reason: string, text: string, retry?: Intent}} KeptText */

/** Words that did not make it onto the board. They stay, across reloads, until their writer lets go. */
export class KeptTexts {
  #records;
  #commands;
  #messages;

  /**
   * @param {Records<KeptText>} records
   * @param {Commands} commands
   * @param {Messages} messages
   */
  constructor(records, commands, messages) {
    this.#records = records;
    this.#commands = commands;
    this.#messages = messages;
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

  /** @param {KeptText} kept */
  keep(kept) {
    const id = randomId();
    this.#records.set(id, kept);
    this.#show(id, kept);
  }

  /**
   * @param {string} id
   * @param {KeptText} kept
   */
  #show(id, { reason, text, retry }) {
    const label = retry?.kind === "edit" ? "Save anyway" : "Try again";
    this.#messages.show({
      text: `${reason} Your text is kept here.`,
      quote: text,
      isProblem: true,
      actions: retry ? [{ label, run: () => this.#commands.perform(retry) }] : [],
      onDismiss: () => this.#records.delete(id),
    });
  }
}

/** @param {Intent} op */
function textOf(op) {
  /** @type {Fields[]} */
  const written = [];
  if (op.kind === "edit") written.push(op.fields ?? {});
  if (op.kind === "drop") written.push(...op.items.flatMap((item) => ("new" in item ? item.fields : [])));
  const parts = written.flatMap(({ title, description, url }) => [...new Set([title, description, url])]);
  return parts.filter(Boolean).join("\n\n");
}
