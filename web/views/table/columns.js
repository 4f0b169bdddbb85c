// What each column of the table is called, what it shows of a card, and how that is edited.

/** @import { Child } from "../../lib/dom.js" */
/** @import { TagSet } from "../../model/cards.js" */
/** @import { Item } from "../../model/protocol.js" */
/** @import { Page } from "../../page.js" */
/** @import { MoveMenuNeeds } from "../menus/move-menu.js" */
/** @import { TagPickerNeeds } from "../menus/tag-picker.js" */
import { Draft } from "../../drafts/draft.js";
import { t } from "../../language/text.js";
import { customValue, fieldIn, settingField } from "../../layout/fields.js";
import { h } from "../../lib/dom.js";
import { shorten } from "../../lib/text.js";
import { tagsOf } from "../../model/cards.js";
import { formatDue, urgency } from "../../model/dates.js";
import { titleOf } from "../../model/words.js";
import { openDuePicker } from "../menus/due-picker.js";
import { openMoveMenu } from "../menus/move-menu.js";
import { openRenamer, showLive } from "../menus/renamer.js";
import { openTagPicker } from "../menus/tag-picker.js";
import { iconButton } from "../widgets/controls.js";
import { LiveField } from "../widgets/live-field.js";
import { Popover } from "../widgets/popover.js";
import { avatar, labelChip, tagChip } from "../widgets/tags.js";

/** @typedef {Pick<Page, "commands" | "drafts" | "now" | "roster" | "selection" | "store"> & MoveMenuNeeds & TagPickerNeeds} ColumnsNeeds */
/**
 * @typedef {object} Column
 * @property {string} id As the address names it.
 * @property {string} name
 * @property {number} width The least, in pixels.
 * @property {(id: string, card: Item) => Child[]} show
 * @property {(id: string, cell: HTMLElement) => void} [edit]
 */

const LONGEST_TEXT = 200;
const TAGS_SHOWN = 6;

/**
 * A change to a selected row is a change to the selection, except where it is typed.
 * @param {ColumnsNeeds} services
 * @param {string[]} fields The settings of the custom fields to show.
 * @returns {Column[]}
 */
export function makeColumns(services, fields) {
  const { commands, selection, store } = services;
  /** @type {(id: string) => void} */
  const toggleDone = (id) => commands.toggleDone(selection.including(id));
  /** @type {(id: string, cell: HTMLElement) => void} */
  const rename = (id, cell) => openRenamer(services, id, cell);
  return [
    {
      id: "done",
      name: t("table.column.done"),
      width: 40,
      show: (id, card) => [card.kind === "card" && tick(card, store.canEdit, () => toggleDone(id))],
      edit: toggleDone,
    },
    {
      id: "number",
      name: t("table.column.number"),
      width: 64,
      show: (_id, { number }) => [String(number ?? "")],
    },
    {
      id: "title",
      name: t("table.column.title"),
      width: 260,
      show: (id) => [
        text(titleOf(store.tree, id), "card-title"),
        store.canEdit &&
          untabbed(
            iconButton("edit", t("cardMenu.rename"), (pencil) =>
              rename(id, pencil.parentElement ?? pencil),
            ),
          ),
      ],
      edit: rename,
    },
    {
      id: "list",
      name: t("table.column.list"),
      width: 140,
      show: (id) => [text(titleOf(store.tree, store.tree.parent(id) ?? ""))],
      edit: (id, cell) => openMoveMenu(services, id, cell),
    },
    tagColumn(services, "assignees"),
    tagColumn(services, "labels"),
    {
      id: "due",
      name: t("table.column.due"),
      width: 160,
      show: (_id, card) => [dueDate(card, services.now)],
      edit: (id, cell) => openDuePicker(services, selection.including(id), cell),
    },
    ...fields.map((setting) => fieldColumn(services, setting)),
  ];
}

/**
 * @param {ColumnsNeeds} services
 * @param {TagSet} set
 * @returns {Column}
 */
function tagColumn(services, set) {
  const { roster, selection, store } = services;
  return {
    id: set,
    name: t(`table.column.${set}`),
    width: set === "labels" ? 180 : 140,
    show: (_id, card) => {
      const tags = tagsOf(store.tree, card, set)
        .slice(0, TAGS_SHOWN)
        .map((id) => roster.tag(id));
      return tags.map(set === "labels" ? labelChip : tags.length > 1 ? avatar : tagChip);
    },
    edit: (id, cell) => openTagPicker(services, selection.including(id), set, cell),
  };
}

/**
 * @param {ColumnsNeeds} services
 * @param {string} setting
 * @returns {Column}
 */
function fieldColumn(services, setting) {
  const name = fieldIn(setting) ?? "";
  return {
    id: setting,
    name,
    width: 130,
    show: (_id, card) => [text(customValue(card, name))],
    edit: (id, cell) => openFieldEditor(services, id, name, cell),
  };
}

/**
 * @param {Pick<Page, "commands" | "drafts" | "store">} services
 * @param {string} item
 * @param {string} name
 * @param {HTMLElement} cell
 */
function openFieldEditor({ commands, drafts, store }, item, name, cell) {
  const popover = new Popover(cell, name, { isOver: true });
  const field = new LiveField(store, new Draft(drafts, { kind: "custom", item, name }), {
    label: name,
    onSave: (value, base) =>
      commands.perform({ kind: "edit", item, ...settingField(name, value), base }),
    onDone: () => popover.close(),
  });
  showLive(popover, field, store, () => customValue(store.tree.item(item), name));
}

/**
 * @param {Item} card
 * @param {boolean} canEdit
 * @param {() => void} toggle
 */
function tick({ done }, canEdit, toggle) {
  const element = untabbed(iconButton("check", t("card.done"), toggle));
  element.classList.add("tick");
  element.setAttribute("aria-pressed", String(done === true));
  element.disabled = !canEdit;
  return element;
}

/**
 * @param {Item} card
 * @param {Date} now
 */
function dueDate(card, now) {
  if (!card.due) return undefined;
  const [due, state] = [formatDue(card.due, now), urgency(card, now)];
  const warning = state === "overdue" && { role: "img", "aria-label": t("face.overdue", { due }) };
  return h("span", { class: "fact", "data-state": state, ...warning }, due);
}

/**
 * @param {string} value
 * @param {string} [look]
 */
function text(value, look = "") {
  return h("span", { class: `cell-text ${look}`, dir: "auto" }, shorten(value, LONGEST_TEXT));
}

/**
 * The table is one tab stop, and Enter on a cell does what its button does.
 * @param {HTMLButtonElement} control
 */
function untabbed(control) {
  control.tabIndex = -1;
  return control;
}
