/** @import { Attachment } from "../../model/protocol.js" */
/** @import { Page } from "../../page.js" */

import { t } from "../../language/text.js";
import { ChangeDetector } from "../../lib/change-detector.js";
import { fill, h } from "../../lib/dom.js";
import { chooseFiles } from "../../lib/files.js";
import { isShowableImage } from "../../model/cards.js";
import { fileSize } from "../../model/words.js";
import { downloadAttachment } from "../../transfer/downloads.js";
import { button, iconButton } from "../widgets/controls.js";
import { icon } from "../widgets/icons.js";
import { section } from "./parts.js";

/**
 * @typedef {Pick<Page, "api" | "commands" | "messages" | "receiver" | "store">} AttachmentsNeeds
 */

export class Attachments {
  #services;
  #id;
  #list = h("ul", { class: "files" });
  #attach;
  #inputs = new ChangeDetector();

  /**
   * @param {AttachmentsNeeds} services
   * @param {string} id
   */
  constructor(services, id) {
    this.#services = services;
    this.#id = id;
    const choose = () =>
      chooseFiles({ multiple: true }, (files) => services.receiver.receiveFiles(files, { in: id }));
    this.#attach = button(t("files.attach"), choose, { icon: "plus", look: "quiet" });
    this.element = section(t("files.heading"), null, this.#list, this.#attach);
  }

  draw() {
    const { tree, canEdit } = this.#services.store;
    const { files, cover } = tree.item(this.#id) ?? {};
    if (!this.#inputs.changed(files, cover, canEdit)) return;
    this.element.hidden = !files?.length && !canEdit;
    this.#attach.hidden = !canEdit;
    fill(this.#list, ...(files ?? []).map((file) => this.#row(file, file.id === cover)));
  }

  /**
   * @param {Attachment} file
   * @param {boolean} isCover
   */
  #row({ id, name, mediaType, size, thumbnail }, isCover) {
    const { api, store, commands, messages } = this.#services;
    // A button and not a link, so that no address with a token in it can be copied or dragged.
    const download = () => downloadAttachment({ api, messages }, { id, name });
    const picture = thumbnail
      ? h("img", { src: api.fileUrl(id, store.fileToken, { thumbnail }), alt: "", loading: "lazy" })
      : icon("file");
    const canBeCover = store.canEdit && !isCover && (thumbnail || isShowableImage(mediaType));
    const remove = () =>
      commands.perform({ kind: "edit", item: this.#id, remove: { files: [id] } });
    return h(
      "li",
      {},
      h("span", { class: "file-picture" }, picture),
      h(
        "div",
        { class: "row-text" },
        button(name, download, { look: "link" }),
        h("small", {}, isCover ? t("files.sizeOfCover", { size: fileSize(size) }) : fileSize(size)),
      ),
      canBeCover &&
        iconButton("image", t("files.useAsCover", { name }), () =>
          commands.edit(this.#id, { cover: id }),
        ),
      store.canEdit && iconButton("close", t("files.remove", { name }), remove),
    );
  }
}
