/** @import { DraftRecord, DraftStore, Field } from "../../drafts/draft-store.js" */
/** @import { Tree } from "../../model/tree.js" */

import { t } from "../../language/text.js";
import { fill, h } from "../../lib/dom.js";
import { titleOf } from "../../model/words.js";
import { quotation } from "../chrome/notices.js";
import { button } from "../widgets/controls.js";
import { openModal } from "../widgets/modal.js";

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
    return h(
      "div",
      { class: "draft-row" },
      text,
      button(t("common.discard"), discard, { look: "quiet" }),
    );
  };
  const draw = () =>
    fill(list, ...drafts.all.map(row), drafts.all.length === 0 && h("p", {}, t("drafts.none")));
  draw();
  const hint = t("drafts.hint");
  const dialog = openModal(t("drafts.title"), h("p", { class: "hint" }, hint), list);
  dialog.addEventListener("close", drafts.changed.on(draw));
}

/**
 * @param {Tree} tree
 * @param {Field} field
 */
function caption(tree, { kind, item, name = "" }) {
  if (item && !tree.item(item)) return t("drafts.orphan");
  return t(`drafts.caption.${kind}`, { title: item ? titleOf(tree, item) : "", name });
}
