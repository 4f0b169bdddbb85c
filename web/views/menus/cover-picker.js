/** @import { Page } from "../../page.js" */
import { t } from "../../language/text.js";
import { h } from "../../lib/dom.js";
import { chooseFiles } from "../../lib/files.js";
import { colorName, TAG_COLORS } from "../../model/cards.js";
import { Popover } from "../widgets/popover.js";

/** @typedef {Pick<Page, "commands" | "receiver" | "store">} CoverPickerNeeds */

/**
 * Gives a card a colour or an image as its cover.
 * @param {CoverPickerNeeds} services
 * @param {string} id
 * @param {HTMLElement} anchor
 */
export function openCoverPicker({ commands, receiver, store }, id, anchor) {
  const popover = new Popover(anchor, t("cover.heading"));
  const swatches = TAG_COLORS.map((hue) => {
    const choose = () => {
      popover.close();
      commands.edit(id, { coverColor: hue });
    };
    return h("button", {
      type: "button",
      class: "swatch",
      "data-hue": hue,
      "aria-label": colorName(hue),
      "aria-pressed": String(store.tree.item(id)?.coverColor?.split("_")[0] === hue),
      on: { click: choose },
    });
  });
  const chooseImage = () =>
    chooseFiles({ accept: "image/*" }, (files) => receiver.receiveFiles(files, { in: id }, true));
  popover.show(
    h("div", { class: "fields" }, h("div", { class: "swatches" }, ...swatches)),
    popover.item("image", t("cover.choose"), chooseImage),
  );
}
