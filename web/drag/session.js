/** @import { Commands } from "../actions/commands.js" */
/** @import { Refusals } from "../actions/refusals.js" */
/** @import { CurrentLayout } from "../layout/current-layout.js" */
/** @import { Point } from "../lib/geometry.js" */
/** @import { BoardEvent, Destination, DropEdit, Item, Operation, OutsideItem, PeerDrag, PeerPointer } from "../model/protocol.js" */
/** @import { Presence } from "../sync/presence.js" */
/** @import { Store } from "../sync/store.js" */
import { dropItems } from "../actions/commands.js";
import { wordRefusal } from "../language/server-sentences.js";
import { isSameJson } from "../layout/cells.js";
import { Signal } from "../lib/signal.js";
import { isInPlace, isLockedIn, isSameDestination } from "../model/places.js";
import { ARCHIVE, LIMITS, landedId, placedIds } from "../model/protocol.js";
import { tellWhoMoved } from "../model/words.js";
import { land, landFromOutside } from "./landing.js";

/**
 * What a drag is over, and what that target makes of it.
 * @typedef {object} Aim
 * @property {"gap" | "card" | "archive" | "cover" | "header" | "panel"} zone
 * @property {Destination | null} to
 * @property {DropEdit} [edit] What it changes in the first card that it changes.
 * @property {(card: Item) => DropEdit | undefined} [editOf] What it changes in each, if that differs.
 * @property {string | null} [before] The item behind the gap, in a cell where `to` does not say.
 * @property {string} [cell] For a gap, the key of the cell that it is in.
 * @property {boolean} [isReordering] The items are notes of that very stack.
 * @property {string} [refusal] Why the target will not take it.
 * @property {{label: string, run: () => void}} [action] What a drop does instead of an op.
 */
/**
 * @typedef {object} Drag
 * @property {"mouse" | "touch" | "keyboard" | "native"} input
 * @property {Map<string, number>} liftedAt The items in hand, each with the `seq` at its lift.
 * @property {string[]} items
 * @property {OutsideItem[]} outside
 * @property {boolean} isList
 * @property {Map<string, string>} movedBy The names of those who moved an item while it was held.
 * @property {Aim | null} aim
 * @property {boolean} asksCopy
 * @property {Point} [point] Where the pointer is on this screen.
 * @property {PeerPointer} [at] Where it is relative to an item, for other people's screens.
 * @property {PeerPointer} [anchor] The same relative to a lane, a day or the table.
 * @property {string} [origin] The key of the cell that it was lifted from.
 */
/** @typedef {{operation: Operation, reason?: string, effects?: DropEdit}} Outcome */

/** The one drag that this page's person can have. Pointer, keyboard and native drag all feed it. */
export class DragSession {
  /** @type {Drag | null} */
  current = null;
  /** Items were lifted, at first or later. @type {Signal<string[]>} */
  lifted = new Signal();
  changed = new Signal();
  /** `landed` is empty if nothing was dropped. @type {Signal<{drag: Drag, landed: string[]}>} */
  ended = new Signal();
  #services;

  /** @param {{store: Store, presence: Presence, commands: Commands, refusals: Refusals, layout?: CurrentLayout}} services */
  constructor(services) {
    this.#services = services;
    services.store.happened.on((event) => this.#noteMovesByOthers(event));
  }

  /** @param {string} id */
  canLift(id) {
    const { store, layout } = this.#services;
    const { canEdit, tree } = store;
    if (!canEdit || !tree.item(id) || tree.isArchived(id)) return false;
    // A lock keeps a card in its list, which a drop on a day does too.
    return !isLockedIn(tree, id) || layout?.cells.showing(id)?.order !== undefined;
  }

  /**
   * @param {Drag["input"]} input
   * @param {{items?: string[], outside?: OutsideItem[], point?: Point, origin?: string}} content
   * @returns {boolean} Whether a drag began.
   */
  lift(input, { items = [], outside = [], point, origin }) {
    const { canEdit, tree, seq } = this.#services.store;
    const liftable = items.filter((id) => this.canLift(id)).slice(0, LIMITS.dropItems);
    if (this.current || !canEdit || liftable.length + outside.length === 0) return false;
    this.current = {
      input,
      items: liftable,
      liftedAt: new Map(liftable.map((id) => [id, seq])),
      outside,
      isList: tree.item(liftable[0])?.kind === "list",
      movedBy: new Map(),
      aim: null,
      asksCopy: false,
      point,
      origin,
    };
    this.lifted.emit(liftable);
    this.changed.emit();
    return true;
  }

  /**
   * Adds a card to the drag, once.
   * @param {string | undefined} id
   */
  add(id) {
    const { current: drag } = this;
    const { tree, seq } = this.#services.store;
    if (
      !drag ||
      !id ||
      drag.isList ||
      drag.outside.length > 0 ||
      drag.items.length >= LIMITS.dropItems
    )
      return;
    if (drag.liftedAt.has(id) || !this.canLift(id) || tree.item(id)?.kind === "list") return;
    drag.items = [...drag.items, id];
    drag.liftedAt.set(id, seq);
    this.lifted.emit([id]);
    this.changed.emit();
  }

  /** @param {Aim | null} aim */
  aimAt(aim) {
    if (!this.current || isSameAim(this.current.aim, aim)) return;
    this.current.aim = aim;
    this.changed.emit();
  }

  /** @param {boolean} asksCopy */
  askCopy(asksCopy) {
    if (!this.current || this.current.asksCopy === asksCopy) return;
    this.current.asksCopy = asksCopy;
    this.changed.emit();
  }

  get isCopy() {
    const { current: drag } = this;
    const { tree } = this.#services.store;
    const to = drag?.aim?.to?.in;
    if (!drag || to === ARCHIVE) return false;
    if (drag.asksCopy || drag.outside.length > 0) return true;
    if (drag.isList || !to) return false;
    return drag.items.every((id) => {
      const list = tree.listOf(id) ?? "";
      return tree.item(list)?.template && list !== tree.listOf(to);
    });
  }

  /** The items that would leave their places. */
  get moving() {
    return this.isCopy ? [] : (this.current?.items ?? []);
  }

  /** Whether a drop now would change nothing. */
  get isInPlace() {
    const { to, edit, cell } = this.current?.aim ?? {};
    if (edit) return false;
    if (to) return isInPlace(this.#services.store.tree, this.moving, to);
    return cell !== undefined && !this.isCopy;
  }

  /**
   * What a drop now would do: the server's proposal for this aim. Until that arrives, the drop is
   * assumed to be allowed.
   * @returns {Outcome}
   */
  get outcome() {
    const { current: drag } = this;
    const { store, presence } = this.#services;
    const lost =
      drag?.movedBy.size && !this.isCopy
        ? tellWhoMoved(store.tree, drag.movedBy, drag.aim?.edit)
        : undefined;
    if (drag?.aim?.refusal) return { operation: "forbidden", reason: drag.aim.refusal };
    if (!drag?.aim || !this.#hasTarget) return { operation: "cancel", reason: lost };
    if (lost && drag.movedBy.size === drag.items.length)
      return { operation: "forbidden", reason: lost };

    // What is refused depends on the container alone, so a proposal holds for all of its gaps.
    const echo = presence.drags.get(store.peer);
    const isCurrent =
      echo &&
      echo.to?.in === drag.aim.to?.in &&
      isSameJson(echo.edit, drag.aim.edit) &&
      contentOf(echo) === contentOf(drag);
    const proposal = isCurrent ? echo.proposal : undefined;
    // Safari hides the type of a file until the drop, so no refusal of that type is certain.
    const isGuess = drag.outside.some(({ mediaType }) => mediaType === "*/*");
    const refusal = proposal?.refusals.find(({ reason }) => !(isGuess && reason === "unaccepted"));
    if (refusal && proposal?.operation === "forbidden")
      return { operation: "forbidden", reason: wordRefusal(refusal) };
    return {
      operation: this.isCopy ? "copy" : "move",
      reason: lost ?? (refusal && wordRefusal(refusal)),
      ...(proposal?.effects && { effects: proposal.effects }),
    };
  }

  /** Whether the aim is at something that takes a drop. A card's own day takes only a copy. */
  get #hasTarget() {
    const { to, edit, cell, refusal } = this.current?.aim ?? {};
    return Boolean(to || edit || (cell && this.isCopy && !refusal));
  }

  /**
   * Lets go. A drop that is forbidden, missed or in place sends no op.
   * @param {(to: Destination, aim: Aim) => string[]} [receive] Makes items of outside content.
   */
  drop(receive) {
    const { current: drag } = this;
    if (!drag) return;
    const { commands, refusals, store } = this.#services;
    const { aim } = drag;
    const { operation } = this.outcome;
    if (!aim || !this.#hasTarget || this.isInPlace) {
      this.cancel();
      aim?.action?.run();
    } else if (operation === "forbidden") {
      if (drag.movedBy.size === drag.items.length && !this.isCopy)
        refusals.reportLostRace(drag.movedBy, aim.to ?? undefined, aim.edit);
      this.cancel();
    } else if (receive) {
      const make = () => (aim.to ? receive(aim.to, aim) : []);
      this.#end(
        drag,
        landFromOutside(commands, () => store.tree, make, aim),
      );
    } else {
      const items = dropItems(this.isCopy ? "copy" : "move", drag.items, drag.liftedAt);
      land(commands, store.tree, items, aim);
      this.#end(drag, items.map(landedId));
    }
  }

  cancel() {
    if (this.current) this.#end(this.current, []);
  }

  /**
   * @param {Drag} drag
   * @param {string[]} landed
   */
  #end(drag, landed) {
    this.current = null;
    this.ended.emit({ drag, landed });
    this.changed.emit();
  }

  /** @param {BoardEvent} event */
  #noteMovesByOthers(event) {
    const { by, changes } = event;
    const { current: drag } = this;
    const { store } = this.#services;
    const { tree } = store;
    if (!drag || !by || store.isOwn(event)) return;
    const placed = new Set(placedIds(changes));
    for (const id of drag.items) {
      // Moving an item's container is no conflict, but archiving it is.
      const relevant = tree.isArchived(id) ? tree.lineage(id) : [id];
      if (!relevant.some((other) => placed.has(other))) continue;
      drag.movedBy.set(id, by.name);
      this.changed.emit();
    }
  }
}

/**
 * @param {Aim | null} a
 * @param {Aim | null} b
 */
export function isSameAim(a, b) {
  return (
    a?.zone === b?.zone &&
    a?.cell === b?.cell &&
    a?.refusal === b?.refusal &&
    a?.before === b?.before &&
    isSameJson(a?.edit, b?.edit) &&
    isSameDestination(a?.to, b?.to)
  );
}

/** @param {PeerDrag} drag */
function contentOf({ items = [], outside = [] }) {
  return [...items, ...outside.map(({ mediaType }) => mediaType)].sort().join();
}
