/** @import { Attachment } from "../../model/protocol.js" */
/** @import { Page } from "../../page.js" */
import { isShowableImage } from "../../model/cards.js";
import { downloadAttachment } from "../../transfer/downloads.js";

/** @typedef {Pick<Page, "api" | "connection" | "messages" | "navigation" | "store">} OpenFileNeeds */

/**
 * How this browser can show a file in place, if it can.
 * @param {Attachment} file
 */
export function viewerKindOf({ mediaType }) {
  if (isShowableImage(mediaType)) return "image";
  if (mediaType === "application/pdf") return navigator.pdfViewerEnabled ? "document" : undefined;
  if (mediaType.startsWith("video/")) return "video";
  return mediaType.startsWith("audio/") ? "audio" : undefined;
}

/**
 * Shows one of a card's files, or else downloads it.
 * @param {OpenFileNeeds} services
 * @param {string} card
 * @param {Attachment} file
 */
export async function openFile(services, card, file) {
  const viewer = viewerKindOf(file) && (await import("./file-viewer.js").catch(() => undefined));
  if (viewer) new viewer.FileViewer(services, card, file);
  else downloadAttachment(services, file);
}
