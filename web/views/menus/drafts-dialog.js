/** @import { DraftRecord, DraftStore, Field, FieldKind } from "../../drafts/draft-store.js" */
/** @import { Tree } from "../../model/tree.js" */
import { fill, h } from "../../lib/dom.js";
import { titleOf } from "../../model/words.js";
import { quotation } from "../chrome/notices.js";
import { button } from "../widgets/controls.js";
import { openModal } from "../widgets/modal.js";

/** @type {Record<FieldKind, (title: string, name?: string) => string>} */
const CAPTIONS = {
  new: (title) => `To be added to “${title}”`,
  title: (title) => `Title of “${title}”`,
  description: (title) => `Description of “${title}”`,
  url: (title) => `Link of “${title}”`,
  comment: (title) => `Comment on “${title}”`,
  custom: (title, name) => `Field “${name}” of “${title}”`,
  customName: (title) => `Name of a new field of “${title}”`,
  customValue: (title) => `Value of a new field of “${title}”`,
  newTag: (title) => `New label or person for “${title}”`,
  ownName: () => "Your name",
  newBoard: () => "Title of a new board",
};

/**
 * Lists every draft, so that text can be found even if its card has gone.
 * @param {{drafts: DraftStore, store: {tree: Tree}}} services
 */
export function openDraftsDialog({ drafts, store }) {
  const list = h("div", { class: "stack drafts", tabindex: -1 });
  /** @param {DraftRecord} draft */
  const row = (draft) => {
    const discard = () => {
      drafts.remove(draft);
      list.focus();
    };
    const text = quotation(caption(store.tree, draft.field), draft.text);
    return h("div", { class: "draft-row" }, text, button("Discard", discard, { look: "quiet" }));
  };
  const draw = () =>
    fill(
      list,
      ...drafts.all.map(row),
      drafts.all.length === 0 && h("p", {}, "No drafts are left."),
    );
  draw();
  const hint = "You typed these and did not save them. Open the same field again to go on.";
  const dialog = openModal("Drafts", h("p", { class: "hint" }, hint), list);
  dialog.addEventListener("close", drafts.changed.on(draw));
}

/**
 * @param {Tree} tree
 * @param {Field} field
 */
function caption(tree, { kind, item, name }) {
  if (item && !tree.item(item)) return "For something that has been deleted";
  return CAPTIONS[kind](item ? titleOf(tree, item) : "", name);
}
