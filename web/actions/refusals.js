/** @import { Destination, DropEdit, Intent, Refusal } from "../model/protocol.js" */
/** @import { Store } from "../sync/store.js" */
/** @import { Commands } from "./commands.js" */
/** @import { UnsavedTexts } from "./unsaved-texts.js" */
/** @import { Messages } from "./messages.js" */

import { wordRefusal } from "../language/server-sentences.js";
import { t } from "../language/text.js";
import { editedIds } from "../model/protocol.js";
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
        op.edit,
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
   * @param {Destination | undefined} to
   * @param {DropEdit} [edit]
   */
  reportLostRace(movedBy, to, edit) {
    const { store, commands, messages } = this.#services;
    const ids = [...movedBy.keys()];
    const moveAnyway = {
      label: t("refused.moveAnyway"),
      run: () => commands.drop(dropItems("move", ids), to, edit),
    };
    const copyInstead = {
      label: t("refused.copyInstead"),
      run: () => commands.drop(dropItems("copy", ids), to, edit),
    };
    messages.show({
      text: tellWhoMoved(store.tree, movedBy, edit),
      isProblem: true,
      topic: `race ${ids}`,
      actions: to ? [moveAnyway, copyInstead] : [moveAnyway],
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
  const refused = new Set(refusals.map(({ item }) => item));
  if (op.kind === "edit") {
    const { fields, merge } = op;
    const items = editedIds(op).filter((id) => refused.has(null) || refused.has(id));
    return {
      kind: "edit",
      ...(items.length === 1 ? { item: items[0] } : { items }),
      fields,
      merge,
    };
  }
  if (op.kind === "comment") return { kind: "comment", item: op.item, text: op.text };
  if (op.kind === "editComment")
    return { kind: "editComment", item: op.item, comment: op.comment, text: op.text };
  if (op.kind !== "drop") return op;
  const items = op.items.filter(
    (item) => "new" in item && (refused.has(null) || refused.has(item.new)),
  );
  return { kind: "drop", items, to: op.to, edit: op.edit };
}
