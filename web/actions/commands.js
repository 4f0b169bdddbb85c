/** @import { Destination, DropEdit, DropItem, Fields, Intent, Item } from "../model/protocol.js" */
/** @import { Order } from "../model/sorting.js" */
/** @import { Store } from "../sync/store.js" */
/** @import { Messages } from "./messages.js" */

import { t } from "../language/text.js";
import { batches } from "../lib/batches.js";
import { randomId } from "../lib/ids.js";
import { dayAfter } from "../model/dates.js";
import { isInPlace } from "../model/places.js";
import { ARCHIVE, LIMITS, landedId } from "../model/protocol.js";
import { reordering, sortedChildren } from "../model/sorting.js";
import { aboutItems } from "../model/words.js";

/** @typedef {string | readonly string[]} Ids One item, or several. */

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
  /** Each step's op ids, latest last. @type {{undo: string[][], redo: string[][]}} */
  #steps = { undo: [], redo: [] };
  /** The step that `together` is filling. @type {string[] | undefined} */
  #openStep;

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
    const step = this.#openStep ?? [];
    if (step.push(op.id) === 1) this.#steps = { undo: [...this.#steps.undo, step], redo: [] };
    return op;
  }

  /**
   * Makes one step of all that a function performs.
   * @template Result
   * @param {() => Result} run
   */
  together(run) {
    const outer = this.#openStep;
    this.#openStep ??= [];
    try {
      return run();
    } finally {
      this.#openStep = outer;
    }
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
   * @param {Ids} ids
   * @param {Fields} fields
   * @param {number} [base] The `seq` that was showing when the person began.
   */
  edit(ids, fields, base) {
    this.#editEach([ids].flat(), { fields, base });
  }

  /**
   * Gives cards a label or an assignee, or takes it away if they all have it.
   * @param {Ids} ids
   * @param {"labels" | "assignees"} set
   * @param {string} member
   */
  toggleMember(ids, set, member) {
    const all = [ids].flat();
    const lacking = all.filter((id) => !this.#store.tree.item(id)?.[set]?.includes(member));
    if (lacking.length > 0) this.#editEach(lacking, { add: { [set]: [member] } });
    else this.#editEach(all, { remove: { [set]: [member] } });
  }

  /** @param {Ids} ids They become done, unless they all are. */
  toggleDone(ids) {
    const open = [ids].flat().filter((id) => !this.#store.tree.item(id)?.done);
    if (open.length > 0) this.edit(open, { done: true });
    else this.edit(ids, { done: null });
  }

  /**
   * More items than one op can hold go in several ops, which are still one step.
   * @param {DropItem[]} items
   * @param {Destination | undefined} to Without it, the items stay where they are.
   * @param {DropEdit} [edit]
   */
  drop(items, to, edit) {
    const today = dayAfter(new Date(), 0);
    const [op] = this.together(() =>
      batches(items, LIMITS.dropItems).map((batch, index) => {
        const previous = items[index * LIMITS.dropItems - 1];
        const place = to && previous ? { in: to.in, after: landedId(previous) } : to;
        return this.perform({
          kind: "drop",
          items: batch,
          to: place,
          ...(edit && { edit }),
          today,
        });
      }),
    );
    if (!op || to?.in !== ARCHIVE) return op;
    const ids = items.flatMap((item) => ("move" in item ? item.move : []));
    this.#offerUndo(op.id, t("command.archived", aboutItems(this.#store.tree, ids)));
    return op;
  }

  /**
   * @param {string} list
   * @param {Order} order
   */
  sort(list, order) {
    const { tree } = this.#store;
    const { moving, after } = reordering(tree.children(list), sortedChildren(tree, list, order));
    const [op] = this.together(() =>
      batches(moving, LIMITS.dropItems).flatMap((batch, index) => {
        const to = { in: list, after: moving[index * LIMITS.dropItems - 1] ?? after };
        // The server would refuse to undo a drop that had changed nothing.
        return isInPlace(this.#store.tree, batch, to)
          ? []
          : this.drop(dropItems("move", batch), to);
      }),
    );
    if (op) this.#offerUndo(op.id, t("command.sorted", aboutItems(tree, [list])));
    else this.#messages.show({ text: t("command.alreadySorted") });
  }

  /** @param {readonly string[]} ids */
  archive(ids) {
    this.drop(dropItems("move", ids), { in: ARCHIVE });
  }

  /**
   * Makes a step of an op that the server has made for this client, and offers to undo it.
   * @param {string} op
   * @param {string} text What it did.
   */
  adopt(op, text) {
    this.#steps = { undo: [...this.#steps.undo, [op]], redo: [] };
    this.#offerUndo(op, text);
  }

  /** @param {string} [op] */
  undo(op = this.#steps.undo.at(-1)?.[0]) {
    if (op) this.#invert(op, "redo");
    else this.#messages.announce(t("command.nothingToUndo"));
  }

  /** @param {string} [op] */
  redo(op = this.#steps.redo.at(-1)?.[0]) {
    if (op) this.#invert(op, "undo");
    else this.#messages.announce(t("command.nothingToRedo"));
  }

  /**
   * @param {string} op
   * @param {string} text
   */
  #offerUndo(op, text) {
    const actions = [{ label: t("common.undo"), run: () => this.undo(op) }];
    this.#messages.show({ text, topic: op, actions });
  }

  /**
   * @param {string[]} ids
   * @param {DropEdit & {base?: number}} edit
   */
  #editEach(ids, edit) {
    this.together(() => {
      for (const items of batches(ids, LIMITS.dropItems))
        this.perform({
          kind: "edit",
          ...(items.length > 1 ? { items } : { item: items[0] }),
          ...edit,
        });
    });
  }

  /**
   * @param {string} op Any op of the step.
   * @param {"undo" | "redo"} reversal
   */
  #invert(op, reversal) {
    const { undo, redo } = this.#steps;
    const step = [...undo, ...redo].find((ops) => ops.includes(op)) ?? [op];
    const inverse = [...step].reverse().map((part) => {
      this.#forget(part);
      return this.#store.submit({ kind: "undo", op: part }).id;
    });
    this.#steps[reversal].push(inverse);
    const [id] = inverse;
    const [text, label] =
      reversal === "redo"
        ? [t("command.undone"), t("common.redo")]
        : [t("command.redone"), t("common.undo")];
    const run = () => this[reversal](id);
    this.#messages.show({ text, topic: id, actions: [{ label, run }] });
  }

  /** @param {string} op */
  #forget(op) {
    /** @param {string[][]} steps */
    const others = (steps) =>
      steps.map((ops) => ops.filter((id) => id !== op)).filter((ops) => ops.length > 0);
    this.#steps = { undo: others(this.#steps.undo), redo: others(this.#steps.redo) };
    this.#messages.withdraw(op);
  }
}
