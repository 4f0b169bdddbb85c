/** @import { Page } from "../page.js" */
import { isTextInput } from "../lib/dom.js";
import { IS_APPLE, shortcutKey } from "../lib/keys.js";
import { Palette } from "../views/palette/palette.js";

/**
 * Ctrl-K or Cmd-K opens the palette, from a field or a menu too, and closes it again.
 * @param {Page} page
 */
export function listenForPalette(page) {
  const open = () => {
    const { target } = page.pointing;
    // The field is there at once, so that what is typed next is never taken for shortcuts.
    const palette = new Palette();
    import("../views/palette/contents.js").then(
      ({ fillPalette }) => fillPalette(page, palette, target),
      () => palette.fail(),
    );
  };
  page.actions.wanted.on(open);
  addEventListener(
    "keydown",
    (event) => {
      // On a Mac, Ctrl-K in a field deletes the rest of the line.
      const isHeld = event.metaKey || (event.ctrlKey && !(IS_APPLE && isTextInput(event.target)));
      if (!isHeld || event.altKey || event.shiftKey || shortcutKey(event) !== "k") return;
      event.preventDefault();
      event.stopPropagation();
      if (event.repeat) return;
      const dialog = document.querySelector("dialog[open]");
      if (dialog instanceof HTMLDialogElement && dialog.matches(".palette")) dialog.close();
      else if (!dialog && !page.drags.current && page.store.isLoaded) open();
    },
    true,
  );
}
