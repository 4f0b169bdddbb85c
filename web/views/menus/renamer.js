/** @import { Page } from "../../page.js" */
import { Draft } from "../../drafts/draft.js";
import { lookUp, t } from "../../language/text.js";
import { LiveField } from "../widgets/live-field.js";
import { Popover } from "../widgets/popover.js";

/**
 * Edits a title over the place where it shows. The field is not part of the item's element, so it
 * keeps its text and its focus if someone moves the item meanwhile.
 * @param {Pick<Page, "store" | "commands" | "drafts">} services
 * @param {string} id
 * @param {HTMLElement} anchor
 */
export function openRenamer({ store, commands, drafts }, id, anchor) {
  const item = store.tree.item(id);
  if (!item || !store.canEdit) return;
  const label = lookUp(`rename.${item.kind}`) ?? t("cardMenu.rename");
  const popover = new Popover(anchor, label, { isOver: true });
  const field = new LiveField(store, new Draft(drafts, { kind: "title", item: id }), {
    label: t("card.title"),
    look: `renamer renamer-${item.kind}`,
    onSave: (title, base) => title && commands.edit(id, { title }, base),
    onDone: () => popover.close(),
  });
  showLive(popover, field, store, () => store.tree.item(id)?.title);
}

/**
 * Puts a field in a popover, with its text selected, and keeps it following the board.
 * @param {Popover} popover
 * @param {LiveField} field
 * @param {Page["store"]} store
 * @param {() => string | undefined} text
 */
export function showLive(popover, field, store, text) {
  const follow = () => field.show(text(), true);
  follow();
  if (!field.isEditing) field.restoreDraft();
  popover.closed.on(store.changed.on(follow));
  popover.closed.on(() => field.dispose());
  popover.show(field.element);
  field.input.select();
}
