/** @import { Page } from "../../page.js" */
import { Draft } from "../../drafts/draft.js";
import { t } from "../../language/text.js";
import { h } from "../../lib/dom.js";
import { colorName, TAG_COLORS } from "../../model/cards.js";
import { button, form, labelled, submitButton } from "../widgets/controls.js";
import { bindDraft } from "../widgets/draft-input.js";
import { Popover } from "../widgets/popover.js";

/** @typedef {Pick<Page, "commands" | "drafts" | "store">} TagEditorNeeds */

/**
 * Renames, recolours or archives a label or a person.
 * @param {TagEditorNeeds} services
 * @param {string} id
 * @param {HTMLElement} anchor
 * @param {() => void} goBack
 */
export function openTagEditor({ store, commands, drafts }, id, anchor, goBack) {
  const tag = store.tree.item(id);
  if (!tag) return;
  const base = store.seq;
  let { color } = tag;
  const name = h("input", { type: "text", value: tag.title, maxlength: 200 });
  const draft = bindDraft(name, new Draft(drafts, { kind: "title", item: id }));
  const swatches = TAG_COLORS.map((hue) => {
    const choose = () => {
      color = hue;
    };
    return h("input", {
      type: "radio",
      name: "color",
      class: "swatch",
      "data-hue": hue,
      "aria-label": colorName(hue),
      checked: color?.split("_")[0] === hue,
      on: { change: choose },
    });
  });
  const save = () => {
    draft.clear();
    const title = name.value.trim();
    const fields = {
      ...(title !== (tag.title ?? "") && { title }),
      ...(color !== tag.color && { color }),
    };
    if (Object.keys(fields).length > 0) commands.edit(id, fields, base);
    goBack();
  };
  const archive = () => {
    commands.archive([id]);
    goBack();
  };
  const heading = t(tag.kind === "person" ? "tagEditor.editPerson" : "tagEditor.editLabel");
  const popover = new Popover(anchor, heading);
  popover.closed.on(() => draft.close());
  popover.show(
    h("h2", {}, heading),
    form(
      "fields",
      save,
      labelled(t("common.name"), name),
      h(
        "div",
        { class: "swatches", role: "radiogroup", "aria-label": t("tagEditor.color") },
        ...swatches,
      ),
      h(
        "div",
        { class: "actions" },
        submitButton(t("common.save")),
        button(t("tagEditor.back"), goBack),
        button(t("tagEditor.archive"), archive, { look: "quiet last" }),
      ),
    ),
  );
}
