/** @import { Hit, Payload } from "../../drag/drop-targets.js" */
/** @import { Attachment } from "../../model/protocol.js" */
/** @import { Page } from "../../page.js" */

import { t } from "../../language/text.js";
import { ChangeDetector } from "../../lib/change-detector.js";
import { fill, h, setAttribute } from "../../lib/dom.js";
import { chooseFiles } from "../../lib/files.js";
import { coverOf, isShowableImage } from "../../model/cards.js";
import { button, iconButton } from "../widgets/controls.js";

/**
 * @typedef {Pick<Page, "api" | "commands" | "drags" | "dropTargets" | "receiver" | "store">}
 *   CoverWellNeeds
 */

/** The card's cover. It takes exactly one image, and gives its own up to a drag as an image. */
export class CoverWell {
  element = h("div", { class: "cover-well" });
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
    services.dropTargets.register(this.element, (payload) => this.#hit(payload));
  }

  draw() {
    const { store, drags, commands, receiver } = this.#services;
    setAttribute(
      this.element,
      "data-target",
      drags.current?.aim?.zone === "cover" && drags.outcome.operation,
    );
    const card = store.tree.item(this.#id);
    const cover = card && coverOf(card);
    if (!this.#inputs.changed(cover?.id, store.canEdit)) return;
    this.dispose();
    this.element.hidden = !cover && !store.canEdit;
    setAttribute(this.element, "data-empty", !cover);
    if (cover) {
      const remove = iconButton("close", t("cover.remove"), () =>
        commands.edit(this.#id, { cover: null }),
      );
      fill(this.element, this.#picture(cover), store.canEdit && remove);
    } else {
      const choose = () =>
        chooseFiles({ accept: "image/*" }, (files) =>
          receiver.receiveFiles(files, { in: this.#id }, true),
        );
      fill(
        this.element,
        button(t("cover.choose"), choose, {
          icon: "image",
          look: "quiet",
        }),
      );
    }
  }

  dispose() {
    URL.revokeObjectURL(this.#blobUrl);
  }

  /**
   * It shows the bytes from memory, since a drag or a copy of the usual address would give away
   * the token that reads all of the board's files.
   * @param {Attachment} file
   */
  #picture({ id, name, mediaType }) {
    const image = h("img", {
      alt: t("cover.alt", { name }),
      title: t("cover.dragOut"),
      draggable: "true",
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
