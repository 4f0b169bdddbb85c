/** @import { Attachment } from "../../model/protocol.js" */
/** @import { Page } from "../../page.js" */
/** @import { OpenFileNeeds } from "./open-file.js" */

import { t } from "../../language/text.js";
import { ChangeDetector } from "../../lib/change-detector.js";
import { fill, h } from "../../lib/dom.js";
import { chooseFiles } from "../../lib/files.js";
import { isShowableImage } from "../../model/cards.js";
import { fileSize } from "../../model/words.js";
import { downloadAttachment } from "../../transfer/downloads.js";
import { button, iconButton } from "../widgets/controls.js";
import { icon } from "../widgets/icons.js";
import { openFile, viewerKindOf } from "./open-file.js";
import { adder, section } from "./parts.js";

/**
 * @typedef {Pick<Page, "api" | "commands" | "messages" | "receiver" | "store"> & OpenFileNeeds} AttachmentsNeeds
 */

export class Attachments {
  /** @type {HTMLElement[]} */
  adders = [];
  #services;
  #adder;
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
    this.#adder = adder("paperclip", t("files.heading"), t("files.attach"), choose);
    this.element = section(t("files.heading"), null, this.#list, this.#attach);
  }

  draw() {
    const { tree, canEdit, fileToken } = this.#services.store;
    const { files, cover } = tree.item(this.#id) ?? {};
    if (!this.#inputs.changed(files, cover, canEdit, fileToken === "")) return;
    this.element.hidden = !files?.length;
    this.adders = files?.length ? [] : [this.#adder];
    this.#attach.hidden = !canEdit;
    fill(this.#list, ...(files ?? []).map((file) => this.#row(file, file.id === cover)));
  }

  /**
   * @param {Attachment} file
   * @param {boolean} isCover
   */
  #row(file, isCover) {
    const { id, name, mediaType, size, thumbnail } = file;
    const { api, store, commands, messages } = this.#services;
    // Buttons and not links, so that no address with a token in it can be copied or dragged.
    const open = () => openFile(this.#services, this.#id, file);
    const download = () => downloadAttachment({ api, messages }, { id, name });
    const picture =
      thumbnail && store.fileToken
        ? h("img", {
            src: api.fileUrl(id, store.fileToken, { thumbnail }),
            alt: "",
            loading: "lazy",
          })
        : icon("file");
    const canBeCover = store.canEdit && !isCover && (thumbnail || isShowableImage(mediaType));
    const remove = () =>
      commands.perform({ kind: "edit", item: this.#id, remove: { files: [id] } });
    return h(
      "li",
      {},
      h("span", { class: "file-picture", on: { click: open } }, picture),
      h(
        "div",
        { class: "row-text" },
        button(name, open, { look: "link" }),
        h("small", {}, isCover ? t("files.sizeOfCover", { size: fileSize(size) }) : fileSize(size)),
      ),
      viewerKindOf(file) && iconButton("download", t("files.downloadNamed", { name }), download),
      canBeCover &&
        iconButton("image", t("files.useAsCover", { name }), () =>
          commands.edit(this.#id, { cover: id }),
        ),
      store.canEdit && iconButton("close", t("files.remove", { name }), remove),
    );
  }
}
