import { h } from "./dom.js";

const DOWNLOAD_START_MS = 60_000;

/**
 * Hands bytes to the browser's downloads.
 * @param {Blob} bytes
 * @param {string} name
 */
export function saveFile(bytes, name) {
  // A blob has this page's origin, so one typed as HTML must never be opened as a page.
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_START_MS);
}

/**
 * Opens the browser's file picker.
 * @param {{accept?: string, multiple?: boolean}} attributes
 * @param {(files: File[]) => void} onChosen
 */
export function chooseFiles(attributes, onChosen) {
  const input = h("input", { type: "file", ...attributes });
  input.addEventListener("change", () => input.files?.length && onChosen([...input.files]));
  input.click();
}
