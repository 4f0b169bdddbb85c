/** @import { Hit, Payload } from "../../drag/drop-targets.js" */
/** @import { Attachment } from "../../model/protocol.js" */
/** @import { Page } from "../../page.js" */
/** @import { OpenFileNeeds } from "./open-file.js" */

import { t } from "../../language/text.js";
import { ChangeDetector } from "../../lib/change-detector.js";
import { fill, h, setAttribute } from "../../lib/dom.js";
import { coverOf, isShowableImage } from "../../model/cards.js";
import { openCoverPicker } from "../menus/cover-picker.js";
import { iconButton } from "../widgets/controls.js";
import { colorBand } from "../widgets/tags.js";
import { openFile } from "./open-file.js";
import { adder } from "./parts.js";

/**
 * @typedef {Pick<Page, "api" | "commands" | "drags" | "dropTargets" | "receiver" | "store">
 *   & OpenFileNeeds} CoverWellNeeds
 */

/** The card's cover. It takes exactly one image, and gives its own up to a drag as an image. */
export class CoverWell {
  element = h("div");
  /** With no cover, the well is one of the small buttons. @type {HTMLElement[]} */
  adders = [];
  #well = h("div", { class: "cover-well" });
  #services;
  #id;
  #inputs = new ChangeDetector();
  #blobUrl = "";

  /**
   * @param {CoverWellNeeds} services
   * @param {string} id
   */
  constructor(services, id) {
    this.#services = services;
    this.#id = id;
    services.dropTargets.register(this.#well, (payload) => this.#hit(payload));
  }

  draw() {
    const { store, drags, commands } = this.#services;
    const isAimedAt = drags.current?.aim?.zone === "cover";
    setAttribute(this.#well, "data-target", isAimedAt && drags.outcome.operation);
    const card = store.tree.item(this.#id);
    const [cover, color] = [card && coverOf(card), card?.coverColor];
    if (!this.#inputs.changed(cover?.id, color, store.canEdit)) return;
    this.dispose();
    const isEmpty = !cover && !color;
    this.adders = isEmpty ? [this.#well] : [];
    fill(this.element, !isEmpty && this.#well);
    if (isEmpty) {
      const choose = (/** @type {HTMLElement} */ anchor) =>
        openCoverPicker(this.#services, this.#id, anchor);
      return fill(this.#well, adder("image", t("cover.heading"), t("cover.add"), choose));
    }
    const remove = iconButton("close", t("cover.remove"), () =>
      commands.edit(this.#id, cover ? { cover: null } : { coverColor: null }),
    );
    fill(this.#well, cover ? this.#picture(cover) : colorBand(color), store.canEdit && remove);
  }

  dispose() {
    URL.revokeObjectURL(this.#blobUrl);
  }

  /**
   * It shows the bytes from memory, since a drag or a copy of the usual address would give away
   * the token that reads all of the board's files.
   * @param {Attachment} cover
   */
  #picture(cover) {
    const { id, name, mediaType } = cover;
    const image = h("img", {
      alt: t("cover.alt", { name }),
      title: t("cover.dragOut"),
      draggable: "true",
      on: { click: () => openFile(this.#services, this.#id, cover) },
    });
    const show = (/** @type {Blob} */ bytes) => {
      if (!image.isConnected) return;
      // An image that can hold a script must not become a page of this origin.
      const file = new File([bytes], name, {
        type: isShowableImage(mediaType) ? mediaType : "application/octet-stream",
      });
      image.src = this.#blobUrl = URL.createObjectURL(file);
      image.addEventListener("dragstart", ({ dataTransfer }) => {
        if (dataTransfer?.files.length === 0) dataTransfer.items.add(file);
        dataTransfer?.setData(
          "DownloadURL",
          `${file.type}:${name.replaceAll(":", " ")}:${image.src}`,
        );
      });
    };
    this.#services.api.download(id).then(show, () => image.removeAttribute("title"));
    return image;
  }

  /**
   * @param {Payload} payload
   * @returns {Hit}
   */
  #hit({ items, outside }) {
    const isOneImage =
      items.length === 0 && outside.length === 1 && /^(image|\*)\//.test(outside[0].mediaType);
    return {
      aim: isOneImage
        ? { zone: "cover", to: { in: this.#id } }
        : { zone: "cover", to: null, refusal: t("upload.oneCover") },
    };
  }
}
