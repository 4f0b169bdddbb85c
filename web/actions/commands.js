/** @import { Destination, DropItem, Fields, Intent, Item } from "../model/protocol.js" */
/** @import { Store } from "../sync/store.js" */
/** @import { Messages } from "./messages.js" */
import { randomId } from "../lib/ids.js";
import { ARCHIVE } from "../model/protocol.js";
import { nameItems } from "../model/words.js";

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

/** Everything that a person can do to the board, and taking it back. */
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
   * @param {DropItem[]} items
   * @param {Destination} to
   */
  drop(items, to) {
    const op = this.perform({ kind: "drop", items, to });
    if (to.in !== ARCHIVE) return op;
    const ids = items.flatMap((item) => ("move" in item ? item.move : []));
    this.#messages.show({
      text: `Archived ${nameItems(this.#store.tree, ids)}.`,
      topic: op.id,
      actions: [{ label: "Undo", run: () => this.undo(op.id) }],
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
    this.#messages.announce(op ? "Undone." : "Nothing to undo.");
  }

  redo() {
    const op = this.#steps.redo.at(-1);
    if (op) this.#invert(op, "undo");
    this.#messages.announce(op ? "Redone." : "Nothing to redo.");
  }

  /**
   * @param {string} op
   * @param {"undo" | "redo"} takenBackBy
   */
  #invert(op, takenBackBy) {
    this.#forget(op);
    this.#steps[takenBackBy].push(this.#store.submit({ kind: "undo", op }).id);
  }

  /** @param {string} op */
  #forget(op) {
    const { undo, redo } = this.#steps;
    this.#steps = { undo: undo.filter((id) => id !== op), redo: redo.filter((id) => id !== op) };
    this.#messages.withdraw(op);
  }
}
