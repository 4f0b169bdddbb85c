/** @import { Fields, Item } from "../../model/protocol.js" */
/** @import { Page } from "../../page.js" */
/** @import { MoveMenuNeeds } from "./move-menu.js" */
import { h } from "../../lib/dom.js";
import { chooseFiles } from "../../lib/files.js";
import { without } from "../../model/places.js";
import { CARD_TYPE, FILE_TYPE } from "../../model/protocol.js";
import { checkbox, labelled } from "../widgets/controls.js";
import { Popover } from "../widgets/popover.js";
import { openMoveMenu } from "./move-menu.js";

/** @typedef {Pick<Page, "commands" | "receiver" | "store"> & MoveMenuNeeds} ListMenuNeeds */

/** @type {[rule: "locked" | "template" | "unique", name: string, meaning: string][]} */
const RULES = [
  ["locked", "Locked", "No card enters, leaves or moves"],
  ["template", "Template", "Dragging a card out copies it"],
  ["unique", "Unique", "No two copies of one card"],
];

const KINDS = Object.entries({
  Cards: [CARD_TYPE],
  "Text and links": ["text/plain", "text/uri-list"],
  Images: ["image/*"],
  "Any file": [FILE_TYPE],
});

/**
 * @param {ListMenuNeeds} services
 * @param {string} id
 * @param {HTMLElement} anchor
 */
export function openListMenu(services, id, anchor) {
  const { store, commands, receiver } = services;
  const list = store.tree.item(id);
  if (!list) return;
  const menu = new Popover(anchor, "List menu");
  /** @param {Fields} fields */
  const edit = (fields) => commands.edit(id, fields);

  const limit = h("input", {
    type: "number",
    min: 0,
    max: 200_000,
    placeholder: "None",
    value: list.limit,
  });
  const saveLimit = () => {
    if (menu.wasEscaped) return;
    const value = limit.value === "" ? null : limit.valueAsNumber;
    if (limit.reportValidity() && value !== (store.tree.item(id)?.limit ?? null))
      edit({ limit: value });
  };
  limit.addEventListener("change", saveLimit);
  const rules = RULES.map(([rule, name, meaning]) =>
    checkbox(h("span", {}, name, h("small", {}, meaning)), list[rule] === true, (isOn) =>
      edit({ [rule]: isOn || null }),
    ),
  );
  menu.show(
    menu.item("upload", "Add files…", () =>
      chooseFiles({ multiple: true }, (files) => receiver.receiveFiles(files, { in: id })),
    ),
    menu.item("move", "Move to…", () => openMoveMenu(services, id, anchor)),
    menu.item("archive", "Archive the list", () => commands.archive([id])),
    h("hr"),
    labelled("Card limit", limit),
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
    checkbox(kind[0], chosen.has(kind), (isOn) => {
      if (isOn) chosen.add(kind);
      else chosen.delete(kind);
      const types = [...new Set([...others, ...[...chosen].flatMap(([, types]) => types)])];
      edit({ accepts: types.length > 0 ? types : null });
    }),
  );
  return h("fieldset", {}, h("legend", {}, "Accept only"), ...boxes);
}
