/** @import { Attachment } from "../../model/protocol.js" */
/** @import { OpenFileNeeds } from "./open-file.js" */
import { t } from "../../language/text.js";
import { isRightToLeft } from "../../lib/axis.js";
import { closest, fill, h, setText } from "../../lib/dom.js";
import { downloadAttachment } from "../../transfer/downloads.js";
import { iconButton } from "../widgets/controls.js";
import { openModal } from "../widgets/modal.js";
import { viewerKindOf } from "./open-file.js";

/** Shows a card's images, PDFs, video and audio over the board, one at a time. */
export class FileViewer {
  #services;
  /** @type {Attachment[]} */
  #files;
  #index = 0;
  #dialog;
  #stage = h("div", { class: "viewer-stage" });
  #count = h("span", { class: "hint", role: "status" });

  /**
   * @param {OpenFileNeeds} services
   * @param {string} card
   * @param {Attachment} file
   */
  constructor(services, card, file) {
    const { store, navigation, connection } = services;
    const filesNow = () => store.tree.item(card)?.files ?? [];
    this.#services = services;
    this.#files = filesNow().filter(viewerKindOf);
    this.#index = this.#files.findIndex(({ id }) => id === file.id);
    if (this.#index < 0) [this.#files, this.#index] = [[file], 0];

    const dialog = openModal(file.name, this.#stage);
    this.#dialog = dialog;
    dialog.classList.add("viewer");
    const paging = [
      iconButton("back", t("viewer.previous"), () => this.#step(-1)),
      this.#count,
      iconButton("forward", t("viewer.next"), () => this.#step(1)),
    ];
    const download = () => downloadAttachment(services, this.#file);
    dialog
      .querySelector("h2")
      ?.after(
        ...(this.#files.length > 1 ? paging : []),
        iconButton("download", t("files.download"), download),
      );
    dialog.addEventListener("keydown", (event) => this.#press(event));
    // The browser's menu would copy an address with the token that reads all of the board's files.
    this.#stage.addEventListener("contextmenu", (event) => event.preventDefault());
    for (const stop of [
      navigation.changed.on(() => dialog.close()),
      connection.changed.on(() => connection.state === "denied" && dialog.close()),
      store.changed.on(() => filesNow().some(({ id }) => id === this.#file.id) || dialog.close()),
    ]) {
      dialog.addEventListener("close", stop);
    }
    this.#step(0);
  }

  get #file() {
    return this.#files[this.#index];
  }

  /** @param {KeyboardEvent} event */
  #press({ key, target }) {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
    // A player seeks with these keys.
    if (!step || this.#files.length === 1 || closest(target, "video, audio")) return;
    this.#step(isRightToLeft() ? -step : step);
  }

  /** @param {number} offset */
  #step(offset) {
    const total = this.#files.length;
    this.#index = (this.#index + offset + total) % total;
    const { name } = this.#file;
    this.#dialog.setAttribute("aria-label", name);
    this.#dialog.querySelector("h2")?.replaceChildren(name);
    setText(this.#count, t("viewer.position", { position: this.#index + 1, total }));
    const content = this.#content();
    content.addEventListener("error", () => {
      content.replaceWith(h("p", { role: "alert" }, t("viewer.failed")));
    });
    fill(this.#stage, content);
  }

  #content() {
    const { api, store } = this.#services;
    const { id, name } = this.#file;
    const src = api.fileUrl(id, store.fileToken, { inline: true });
    const kind = viewerKindOf(this.#file) ?? "image";
    if (kind === "image") return h("img", { src, alt: name, draggable: "false" });
    if (kind === "document") return h("iframe", { src, title: name });
    return h(kind, { src, controls: true, playsinline: true, "aria-label": name });
  }
}
