const NOT_LATIN = /[^\p{ASCII}\p{Script=Latin}]/u;

export const IS_APPLE = /Mac|iP/.test(globalThis.navigator?.platform ?? "");

/**
 * The key as a shortcut names it, with letters in lower case. A key that types another script
 * counts as the one in its place on a US keyboard, so Ctrl-Z works on a Russian layout. Latin
 * layouts keep their own letters, wherever they put them.
 * @param {Pick<KeyboardEvent, "key" | "code" | "shiftKey">} event
 */
export function shortcutKey({ key, code, shiftKey }) {
  if (NOT_LATIN.test(key)) {
    if (/^Key[A-Z]$/.test(code)) return code.slice(-1).toLowerCase();
    if (code === "Slash") return shiftKey ? "?" : "/";
  }
  return key.length === 1 ? key.toLowerCase() : key;
}
