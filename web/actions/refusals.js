/** @import { Destination, Intent, Refusal } from "../model/protocol.js" */
/** @import { Store } from "../sync/store.js" */
/** @import { Commands } from "./commands.js" */
/** @import { UnsavedTexts } from "./unsaved-texts.js" */
/** @import { Messages } from "./messages.js" */

import { wordRefusal } from "../language/server-sentences.js";
import { t } from "../language/text.js";
import { tellWhoMoved } from "../model/words.js";
import { dropItems } from "./commands.js";

/** Tells a person what the coordinator refused, and what they can do about it. */
export class Refusals {
  #services;

  /** @param {{store: Store, commands: Commands, messages: Messages, unsavedTexts: UnsavedTexts}} services */
  constructor(services) {
    this.#services = services;
  }

  /**
   * @param {Intent} op
   * @param {Refusal[]} refusals
   */
  report(op, refusals) {
    const lost = op.kind === "drop" ? refusals.filter(({ reason }) => reason === "moved") : [];
    if (op.kind === "drop" && lost.length > 0) {
      this.reportLostRace(
        new Map(lost.map(({ item, by }) => [item ?? "", by?.name ?? t("common.someone")])),
        op.to,
      );
    }

    const others = refusals.filter((refusal) => !lost.includes(refusal));
    if (others.length === 0) return;
    const text = [...new Set(others.map(wordRefusal))].slice(0, 3).join(" ");
    if (this.#services.unsavedTexts.keepFrom(refusedPart(op, others), text)) return;
    this.#services.messages.show({ text, isProblem: true, topic: "refusal" });
  }

  /**
   * @param {ReadonlyMap<string, string>} movedBy The name of who moved each item first.
   * @param {Destination} to
   */
  reportLostRace(movedBy, to) {
    const { store, commands, messages } = this.#services;
    const ids = [...movedBy.keys()];
    messages.show({
      text: tellWhoMoved(store.tree, movedBy),
      isProblem: true,
      topic: `race ${ids}`,
      actions: [
        { label: t("refused.moveAnyway"), run: () => commands.drop(dropItems("move", ids), to) },
        { label: t("refused.copyInstead"), run: () => commands.drop(dropItems("copy", ids), to) },
      ],
    });
  }
}

/**
 * The part of an op that was refused, ready to be sent again.
 * @param {Intent} op
 * @param {Refusal[]} refusals
 * @returns {Intent}
 */
function refusedPart(op, refusals) {
  if (op.kind === "edit") return { kind: "edit", item: op.item, fields: op.fields };
  if (op.kind === "comment") return { kind: "comment", item: op.item, text: op.text };
  if (op.kind !== "drop") return op;
  const refused = new Set(refusals.map(({ item }) => item));
  const items = op.items.filter(
    (item) => "new" in item && (refused.has(null) || refused.has(item.new)),
  );
  return { kind: "drop", items, to: op.to };
}
