/** @import { Ids } from "../../actions/commands.js" */
/** @import { TagSet } from "../../model/cards.js" */
/** @import { Page } from "../../page.js" */
/** @import { TagEditorNeeds } from "./tag-editor.js" */
import { Draft } from "../../drafts/draft.js";
import { t } from "../../language/text.js";
import { ChangeDetector } from "../../lib/change-detector.js";
import { arrange, fill, h, isComposing, setAttribute } from "../../lib/dom.js";
import { KeyedList } from "../../lib/keyed-list.js";
import { matchNames } from "../../lib/match-names.js";
import { TAG_COLORS, TAG_SETS, tagName } from "../../model/cards.js";
import { button, iconButton } from "../widgets/controls.js";
import { Popover } from "../widgets/popover.js";
import { tagChip } from "../widgets/tags.js";
import { openTagEditor } from "./tag-editor.js";

/**
 * @typedef {Pick<Page, "commands" | "drafts" | "identity" | "roster" | "store"> & TagEditorNeeds}
 *   TagPickerNeeds
 */

/**
 * Chooses the labels or assignees of cards, and makes new ones by name.
 * @param {TagPickerNeeds} services
 * @param {Ids} cards
 * @param {TagSet} set
 * @param {HTMLElement} anchor
 */
export function openTagPicker(services, cards, set, anchor) {
  const { store, commands, identity } = services;
  const { root, kind } = TAG_SETS[set];
  const popover = new Popover(anchor, t(`tags.${set}.heading`));
  const search = h("input", {
    type: "search",
    "aria-label": t(`tags.${set}.find`),
    placeholder: t(`tags.${set}.placeholder`),
  });
  const draft = new Draft(services.drafts, { kind: "newTag", item: [cards].flat()[0], name: set });
  search.value = draft.resume()?.text ?? "";
  popover.closed.on(() => draft.close());
  const choices = h("div", { class: "choices" });
  const rows = new KeyedList({
    create: (/** @type {string} */ tag) => {
      const reopen = () => openTagPicker(services, cards, set, anchor);
      return tagRow(services, { cards, set, tag }, () =>
        openTagEditor(services, tag, anchor, reopen),
      );
    },
  });

  const name = () => search.value.trim();
  const match = () =>
    matchNames(store.tree.children(root), name(), (tag) => tagName(store.tree.item(tag)));
  const create = () => {
    const color = TAG_COLORS[store.tree.children(root).length % TAG_COLORS.length];
    const title = name();
    search.value = "";
    draft.clear();
    search.focus();
    commands.toggleMember(cards, set, commands.create({ kind, title, color }, { in: root }));
  };
  const adder = button("", create, { icon: "plus", look: "menu-item" });
  const assign = () => {
    // The button is about to go, and would take the focus with it.
    search.focus();
    identity.toggleAssignment(cards);
  };
  const assignSelf = button(t("tags.assignMe"), assign, { icon: "person", look: "menu-item" });

  const draw = () => {
    const { found, best, isExact } = match();
    const elements = rows.update(found).map((row, index) => {
      row.update();
      setAttribute(row.element, "data-lit", found[index] === best);
      return row.element;
    });
    arrange(choices, elements);
    adder.hidden = !name() || isExact;
    setAttribute(adder, "data-lit", best === undefined);
    adder.lastElementChild?.replaceChildren(t("tags.add", { name: name() }));
    assignSelf.hidden = set !== "assignees" || identity.person !== undefined || name() !== "";
  };
  search.addEventListener("input", () => {
    // Text that finds a tag is a search. Text that finds none is the name of a new tag.
    draft.write(match().best === undefined ? search.value : "");
    draw();
  });
  search.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || isComposing(event) || !name()) return;
    const { best } = match();
    if (!best) return create();
    search.value = "";
    draft.clear();
    commands.toggleMember(cards, set, best);
  });
  popover.closed.on(store.changed.on(draw));
  draw();
  popover.show(search, choices, adder, assignSelf);
  search.select();
}

/**
 * @param {Pick<Page, "commands" | "roster" | "store">} services
 * @param {{cards: Ids, set: TagSet, tag: string}} choice
 * @param {() => void} onEdit
 */
function tagRow({ store, commands, roster }, { cards, set, tag }, onEdit) {
  const box = h("input", {
    type: "checkbox",
    on: { change: () => commands.toggleMember(cards, set, tag) },
  });
  box.addEventListener("keydown", (event) => event.key === "Enter" && box.click());
  const chip = h("span");
  const edit = iconButton("edit", t("common.edit"), onEdit);
  const inputs = new ChangeDetector();
  return {
    element: h("div", { class: "tag-row" }, h("label", { class: "choice" }, box, chip), edit),
    update() {
      const item = store.tree.item(tag);
      const held = [cards].flat().map((id) => store.tree.item(id)?.[set]?.includes(tag));
      box.checked = held.every(Boolean);
      box.indeterminate = !box.checked && held.some(Boolean);
      if (!inputs.changed(item, roster.members)) return;
      fill(chip, tagChip(roster.tag(tag)));
      edit.setAttribute("aria-label", t("tags.edit", { name: tagName(item) }));
    },
  };
}
