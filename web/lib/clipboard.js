/**
 * Puts text on the clipboard. `navigator.clipboard` is missing on plain http, so this answers a
 * copy event of its own making.
 * @param {string} text
 * @returns {boolean} Whether the browser allowed it.
 */
export function copyText(text) {
  /** @param {ClipboardEvent} event */
  const supply = (event) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  addEventListener("copy", supply, true);
  const isCopied = document.execCommand("copy");
  removeEventListener("copy", supply, true);
  return isCopied;
}
