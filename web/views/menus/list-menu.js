/** @import { Fields, Item } from "../../model/protocol.js" */
/** @import { Page } from "../../page.js" */
/** @import { ListActionsNeeds } from "./list-actions.js" */

import { t } from "../../language/text.js";
import { h } from "../../lib/dom.js";
import { without } from "../../model/places.js";
import { CARD_TYPE, FILE_TYPE } from "../../model/protocol.js";
import { checkbox, labelled } from "../widgets/controls.js";
import { Popover } from "../widgets/popover.js";
import { listActions } from "./list-actions.js";

/** @typedef {Pick<Page, "commands" | "store"> & ListActionsNeeds} ListMenuNeeds */

const RULES = /** @type {const} */ (["locked", "template", "unique"]);

/** @type {[name: "cards" | "text" | "images" | "files", types: string[]][]} */
const KINDS = [
  ["cards", [CARD_TYPE]],
  ["text", ["text/plain", "text/uri-list"]],
  ["images", ["image/*"]],
  ["files", [FILE_TYPE]],
];

/**
 * @param {ListMenuNeeds} services
 * @param {string} id
 * @param {HTMLElement} anchor
 */
export function openListMenu(services, id, anchor) {
  const { store, commands } = services;
  const list = store.tree.item(id);
  if (!list) return;
  const menu = new Popover(anchor, t("list.menu"));
  /** @param {Fields} fields */
  const edit = (fields) => commands.edit(id, fields);

  const limit = h("input", {
    type: "number",
    min: 0,
    max: 200_000,
    placeholder: t("listMenu.noLimit"),
    value: list.limit,
  });
  const saveLimit = () => {
    if (menu.wasEscaped) return;
    const value = limit.value === "" ? null : limit.valueAsNumber;
    if (limit.reportValidity() && value !== (store.tree.item(id)?.limit ?? null))
      edit({ limit: value });
  };
  limit.addEventListener("change", saveLimit);
  const rules = RULES.map((rule) =>
    checkbox(
      h(
        "span",
        {},
        t(`listMenu.rule.${rule}.name`),
        h("small", {}, t(`listMenu.rule.${rule}.meaning`)),
      ),
      list[rule] === true,
      (isOn) => edit({ [rule]: isOn || null }),
    ),
  );
  menu.show(
    ...menu.rows(listActions(services, id)),
    h("hr"),
    labelled(t("listMenu.limit"), limit),
    ...rules,
    h("hr"),
    acceptedKinds(list, edit),
  );
}

/**
 * @param {Item} list
 * @param {(fields: Fields) => void} edit
 */
function acceptedKinds({ accepts = [] }, edit) {
  const chosen = new Set(
    KINDS.filter(([, types]) => types.every((type) => accepts.includes(type))),
  );
  // Types that another client set, and that no box stands for, are left alone.
  const others = without(
    accepts,
    [...chosen].flatMap(([, types]) => types),
  );
  const boxes = KINDS.map((kind) =>
    checkbox(t(`listMenu.accept.${kind[0]}`), chosen.has(kind), (isOn) => {
      if (isOn) chosen.add(kind);
      else chosen.delete(kind);
      const types = [...new Set([...others, ...[...chosen].flatMap(([, types]) => types)])];
      edit({ accepts: types.length > 0 ? types : null });
    }),
  );
  return h("fieldset", {}, h("legend", {}, t("listMenu.acceptOnly")), ...boxes);
}
