/** @import { Page } from "../../page.js" */
import { LiveField } from "../widgets/live-field.js";
import { Popover } from "../widgets/popover.js";

/**
 * Edits a title over the place where it shows. Being no part of the item's element, the field
 * keeps its draft and its focus if someone moves the item meanwhile.
 * @param {Page} page
 * @param {string} id
 * @param {HTMLElement} anchor
 */
export function openRenamer({ store, commands }, id, anchor) {
  const item = store.tree.item(id);
  if (!item || !store.canEdit) return;
  const popover = new Popover(anchor, `Rename the ${item.kind}`, { isOver: true });
  const base = store.seq;
  const field = new LiveField(store, {
    label: "Title",
    look: `renamer renamer-${item.kind}`,
    onSave: (title) => title && commands.edit(id, { title }, base),
    onDone: () => popover.close(),
  });
  field.show(item.title, true);
  popover.closed.on(() => field.save());
  popover.show(field.element);
  field.input.select();
}
