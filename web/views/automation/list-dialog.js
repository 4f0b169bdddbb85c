/** @import { Page } from "../../page.js" */
import { t } from "../../language/text.js";
import { h } from "../../lib/dom.js";
import { titleOf } from "../../model/words.js";
import { button, form, labelled, submitButton } from "../widgets/controls.js";
import { openModal } from "../widgets/modal.js";
import { EffectEditor } from "./effect-editor.js";

/**
 * What a list does to its cards: on entering, on leaving, and after some days.
 * @param {Pick<Page, "commands" | "store">} services
 * @param {string} id
 */
export function openListDialog({ commands, store }, id) {
  const { tree, seq: base } = store;
  const list = tree.item(id);
  if (!list) return;
  const onEnter = new EffectEditor(t("automate.onEnter"), list.onEnter, tree);
  const onLeave = new EffectEditor(t("automate.onLeave"), list.onLeave, tree);
  const days = h("input", {
    type: "number",
    min: 1,
    max: 3650,
    placeholder: t("automate.never"),
    value: list.archiveAfter,
  });
  const read = () => ({
    onEnter: onEnter.value,
    onLeave: onLeave.value,
    archiveAfter: days.valueAsNumber || null,
  });
  const before = new Map(Object.entries(read()));
  // Only what was changed is sent, so that someone else's change to the rest stays.
  const save = () => {
    const changed = Object.entries(read()).filter(
      ([name, value]) => JSON.stringify(value) !== JSON.stringify(before.get(name)),
    );
    if (changed.length > 0) commands.edit(id, Object.fromEntries(changed), base);
    dialog.close();
  };
  const dialog = openModal(
    t("automate.title", { title: titleOf(tree, id) }),
    form(
      "settings",
      save,
      onEnter.element,
      onLeave.element,
      h(
        "div",
        { class: "stack" },
        labelled(t("automate.archiveAfter"), days),
        h("p", { class: "hint" }, t("automate.archiveHint")),
      ),
      h(
        "div",
        { class: "actions end" },
        button(t("common.cancel"), () => dialog.close()),
        submitButton(t("common.save")),
      ),
    ),
  );
}
