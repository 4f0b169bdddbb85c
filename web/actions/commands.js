/** @import { Destination, DropEdit, DropItem, Fields, Intent, Item } from "../model/protocol.js" */
/** @import { Store } from "../sync/store.js" */
/** @import { Messages } from "./messages.js" */

import { t } from "../language/text.js";
import { randomId } from "../lib/ids.js";
import { dayAfter } from "../model/dates.js";
import { ARCHIVE } from "../model/protocol.js";
import { aboutItems } from "../model/words.js";

/**
 * The items of a drop that moves or copies what is on the board.
 * @param {"move" | "copy"} operation
 * @param {readonly string[]} ids
 * @param {ReadonlyMap<string, number>} [liftedAt] The `seq` that was showing at each lift.
 * @returns {DropItem[]}
 */
export function dropItems(operation, ids, liftedAt) {
  return ids.map((id) =>
    operation === "copy" ? { copy: id, as: randomId() } : { move: id, lifted: liftedAt?.get(id) },
  );
}

/** The changes that a person can make to the board, with undo and redo. */
export class Commands {
  #store;
  #messages;
  /** Op ids, latest last. @type {{undo: string[], redo: string[]}} */
  #steps = { undo: [], redo: [] };

  /**
   * @param {Store} store
   * @param {Messages} messages
   */
  constructor(store, messages) {
    this.#store = store;
    this.#messages = messages;
    store.answered.on(({ op, result }) => {
      if (result.status === "refused") this.#forget(op.id);
    });
  }

  get canUndo() {
    return this.#steps.undo.length > 0;
  }

  get canRedo() {
    return this.#steps.redo.length > 0;
  }

  /**
   * Submits an op as one step that can be undone.
   * @param {Intent} intent
   */
  perform(intent) {
    const op = this.#store.submit(intent);
    this.#steps = { undo: [...this.#steps.undo, op.id], redo: [] };
    return op;
  }

  /**
   * @param {Item} fields
   * @param {Destination} to
   */
  create(fields, to) {
    const id = randomId();
    this.drop([{ new: id, fields }], to);
    return id;
  }

  /**
   * @param {string} item
   * @param {Fields} fields
   * @param {number} [base] The `seq` that was showing when the person began.
   */
  edit(item, fields, base) {
    this.perform({ kind: "edit", item, fields, base });
  }

  /**
   * Gives a card a label or an assignee, or takes it away.
   * @param {string} item
   * @param {"labels" | "assignees"} set
   * @param {string} member
   */
  toggleMember(item, set, member) {
    const has = this.#store.tree.item(item)?.[set]?.includes(member);
    this.perform({ kind: "edit", item, [has ? "remove" : "add"]: { [set]: [member] } });
  }

  /** @param {string} item */
  toggleDone(item) {
    this.edit(item, { done: this.#store.tree.item(item)?.done ? null : true });
  }

  /**
   * @param {DropItem[]} items
   * @param {Destination | undefined} to Without it, the items stay where they are.
   * @param {DropEdit} [edit]
   */
  drop(items, to, edit) {
    const today = dayAfter(new Date(), 0);
    const op = this.perform({ kind: "drop", items, to, ...(edit && { edit }), today });
    if (to?.in !== ARCHIVE) return op;
    const ids = items.flatMap((item) => ("move" in item ? item.move : []));
    this.#messages.show({
      text: t("command.archived", aboutItems(this.#store.tree, ids)),
      topic: op.id,
      actions: [{ label: t("common.undo"), run: () => this.undo(op.id) }],
    });
    return op;
  }

  /** @param {readonly string[]} ids */
  archive(ids) {
    this.drop(dropItems("move", ids), { in: ARCHIVE });
  }

  /** @param {string} [op] */
  undo(op = this.#steps.undo.at(-1)) {
    if (op) this.#invert(op, "redo");
    else this.#messages.announce(t("command.nothingToUndo"));
  }

  /** @param {string} [op] */
  redo(op = this.#steps.redo.at(-1)) {
    if (op) this.#invert(op, "undo");
    else this.#messages.announce(t("command.nothingToRedo"));
  }

  /**
   * @param {string} op
   * @param {"undo" | "redo"} reversal
   */
  #invert(op, reversal) {
    this.#forget(op);
    const { id } = this.#store.submit({ kind: "undo", op });
    this.#steps[reversal].push(id);
    const [text, label] =
      reversal === "redo"
        ? [t("command.undone"), t("common.redo")]
        : [t("command.redone"), t("common.undo")];
    const run = () => this[reversal](id);
    this.#messages.show({ text, topic: id, actions: [{ label, run }] });
  }

  /** @param {string} op */
  #forget(op) {
    const { undo, redo } = this.#steps;
    this.#steps = { undo: undo.filter((id) => id !== op), redo: redo.filter((id) => id !== op) };
    this.#messages.withdraw(op);
  }
}
