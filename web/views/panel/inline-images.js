// Images in a description or a comment. Each is a file of the card, written `![name](file:ID)`.

/** @import { Page } from "../../page.js" */
/** @import { OpenFileNeeds } from "./open-file.js" */
import { t } from "../../language/text.js";
import { fill, h, setAttribute } from "../../lib/dom.js";
import { isShowableImage } from "../../model/cards.js";
import { icon } from "../widgets/icons.js";
import { openFile } from "./open-file.js";

/** @typedef {Pick<Page, "api" | "receiver" | "store"> & OpenFileNeeds} InlineImagesNeeds */

/**
 * Holds an image's place until `drawImages` fills it.
 * @param {string} file
 * @param {string} name
 */
export function imageSlot(file, name) {
  return h("button", { type: "button", class: "inline-image", "data-file": file, title: name });
}

/**
 * Shows each image once its file has arrived, and only its name before that or after its removal.
 * @param {InlineImagesNeeds} services
 * @param {string} card
 * @param {HTMLElement} root
 */
export function drawImages(services, card, root) {
  const { api, store } = services;
  for (const slot of root.querySelectorAll("button.inline-image")) {
    const [id, name] = [slot.getAttribute("data-file") ?? "", slot.getAttribute("title") ?? ""];
    const file = store.tree.item(card)?.files?.find((other) => other.id === id);
    const isComing = store.tree.item(id)?.kind === "placeholder";
    const isShown = file && isShowableImage(file.mediaType) && store.fileToken !== "";
    const state = isShown ? "shown" : isComing ? "coming" : "absent";
    if (slot.getAttribute("data-state") === state) continue;
    setAttribute(slot, "data-state", state);
    Object.assign(slot, { disabled: !file, onclick: () => file && openFile(services, card, file) });
    if (!isShown) fill(slot, icon("image"), isComing ? t("markdown.uploading", { name }) : name);
    else
      fill(slot, h("img", { src: api.fileUrl(id, store.fileToken), alt: name, loading: "lazy" }));
  }
}

/**
 * Attaches the images that are pasted into a text, and writes them in at the cursor.
 * @param {Pick<Page, "receiver">} services
 * @param {string} card
 * @param {HTMLTextAreaElement} input
 */
export function takePastedImages({ receiver }, card, input) {
  input.addEventListener("paste", (event) => {
    const { files = [], types = [] } = event.clipboardData ?? {};
    const images = [...files];
    // A word processor adds a picture of the text that it copies.
    const isText = types.includes("text/plain") && types.includes("text/html");
    if (isText || images.length === 0 || !images.every(({ type }) => isShowableImage(type))) return;
    event.preventDefault();
    event.stopPropagation();
    const markdown = receiver
      .receiveFiles(images, { in: card })
      .map((id, index) => `![${images[index].name.replace(/[\\[\]`<*_]/g, "\\$&")}](file:${id})`);
    input.setRangeText(markdown.join("\n\n"), input.selectionStart, input.selectionEnd, "end");
    input.dispatchEvent(new Event("input", { bubbles: true }));
  });
}
