/** @import { Page } from "../../page.js" */
import { dropItems } from "../../actions/commands.js";
import { t } from "../../language/text.js";
import { h } from "../../lib/dom.js";
import { clamp } from "../../lib/geometry.js";
import { destinationAt, shownChildren, without } from "../../model/places.js";
import { BOARD, landedId } from "../../model/protocol.js";
import { aboutItems, tellOfDrop, titleOf } from "../../model/words.js";
import { button, form, labelled, select, submitButton } from "../widgets/controls.js";
import { Popover } from "../widgets/popover.js";

/**
 * @typedef {Pick<Page, "commands" | "focus" | "messages" | "selection" | "store">} MoveMenuNeeds
 */

/**
 * A drop for those who would rather not drag.
 * @param {MoveMenuNeeds} services
 * @param {string} id
 * @param {HTMLElement} anchor
 */
export function openMoveMenu(services, id, anchor) {
  const { store, commands, selection, focus, messages } = services;
  const ids = selection.including(id);
  const liftedAt = new Map(ids.map((item) => [item, store.seq]));
  const isList = store.tree.item(id)?.kind === "list";
  const popover = new Popover(anchor, t("moveMenu.label"));
  const lists = shownChildren(store.tree, BOARD);
  const list = select(
    lists.map((other) => [other, titleOf(store.tree, other)]),
    store.tree.listOf(id),
    () => offerPositions(),
  );
  const position = h("input", { type: "number", min: 1, required: true });

  const container = () => (isList ? BOARD : list.value);
  const staying = () => without(shownChildren(store.tree, container()), ids);
  const offerPositions = () => {
    const now = shownChildren(store.tree, container()).indexOf(id);
    position.max = String(staying().length + 1);
    position.value = String(Math.min(now < 0 ? Infinity : now, staying().length) + 1);
  };
  /** @param {"move" | "copy"} operation */
  const drop = (operation) => {
    const index = clamp(position.valueAsNumber - 1 || 0, 0, staying().length);
    const to = destinationAt(store.tree, container(), staying(), index, ids);
    const items = dropItems(operation, ids, liftedAt);
    const landed = items.map(landedId);
    popover.close();
    commands.drop(items, to);
    selection.clear();
    focus.moveTo(landed[0]);
    messages.announce(tellOfDrop(store.tree, landed, to));
  };

  offerPositions();
  popover.show(
    h("h2", {}, t("moveMenu.heading", aboutItems(store.tree, ids))),
    form(
      "fields",
      () => drop("move"),
      !isList && labelled(t("moveMenu.list"), list),
      labelled(t("moveMenu.position"), position),
      h(
        "div",
        { class: "actions" },
        submitButton(t("moveMenu.submit")),
        button(t("common.copy"), () => drop("copy")),
      ),
    ),
  );
}
