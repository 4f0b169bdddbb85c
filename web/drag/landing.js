/** @import { Commands } from "../actions/commands.js" */
/** @import { Destination, DropEdit, DropItem } from "../model/protocol.js" */
/** @import { Tree } from "../model/tree.js" */
/** @import { Aim } from "./session.js" */
import { dropItems } from "../actions/commands.js";
import { landedId } from "../model/protocol.js";

/**
 * Drops items where an aim says. A drop has one edit, but cards may need different ones: on a day,
 * each keeps its own time. Those go in a drop each, and one undo takes all of them back.
 * @param {Commands} commands
 * @param {Tree} tree
 * @param {DropItem[]} items Moves or copies.
 * @param {Pick<Aim, "to" | "edit" | "editOf">} aim
 */
export function land(commands, tree, items, { to, edit, editOf }) {
  /** @type {Map<string, {items: DropItem[], to?: Destination, edit?: DropEdit}>} */
  const drops = new Map();
  for (const item of items) {
    const source = "copy" in item ? item.copy : landedId(item);
    const card = tree.item(source);
    const editOfCard = card?.kind === "card" ? editOf?.(card) : undefined;
    const drop = {
      // A copy has to lie somewhere, even if the place only edits it.
      to: to ?? ("copy" in item ? { in: tree.parent(source) ?? "" } : undefined),
      edit: editOf ? editOfCard : edit,
    };
    if (!drop.to && !drop.edit) continue;
    const key = JSON.stringify(drop);
    if (!drops.has(key)) drops.set(key, { ...drop, items: [] });
    drops.get(key)?.items.push(item);
  }
  commands.together(() => {
    /** @type {DropItem | undefined} */
    let last;
    for (const drop of drops.values()) {
      commands.drop(
        drop.items,
        to && last ? { in: to.in, after: landedId(last) } : drop.to,
        drop.edit,
      );
      last = drop.items.at(-1);
    }
  });
}

/**
 * Makes cards of content from outside, and then edits them as their lane or day says.
 * @param {Commands} commands
 * @param {() => Tree} tree
 * @param {() => string[]} receive
 * @param {Pick<Aim, "edit">} aim
 */
export function landFromOutside(commands, tree, receive, { edit }) {
  return commands.together(() => {
    const made = receive();
    const cards = made.filter((id) => tree().item(id)?.kind === "card");
    if (edit && cards.length > 0) commands.drop(dropItems("move", cards), undefined, edit);
    return made;
  });
}
