// What the sections of the share dialog, and the dialogs like it, have in common.

/** @import { Child } from "../../lib/dom.js" */
/** @import { Role } from "../../model/protocol.js" */
import { t } from "../../language/text.js";
import { copyText } from "../../lib/clipboard.js";
import { h } from "../../lib/dom.js";
import { explain } from "../../sync/http.js";
import { ROLES } from "../../sync/saved-keys.js";
import { button, select } from "../widgets/controls.js";

/**
 * @typedef {object} ShareContext
 * @property {(text: string) => void} say Shows a sentence in the dialog's status line.
 * @property {(change: () => Promise<string | undefined>) => Promise<void>} act
 *   Makes a change, shows the dialog as it then is, and says the change's sentence or its error.
 */

/**
 * A dialog's status line, and the context that makes its changes one after another.
 * @param {() => Promise<void>} refresh Shows the dialog as it now is.
 */
export function dialogContext(refresh) {
  const status = h("p", { class: "hint", role: "status" });
  let lastChange = Promise.resolve();
  /** @type {ShareContext} */
  const context = {
    say: (text) => status.replaceChildren(text),
    act(change) {
      lastChange = lastChange.then(async () => {
        const outcome = await change().catch(explain);
        const problem = await refresh().catch(explain);
        if (outcome ?? problem) context.say(outcome ?? problem ?? "");
        // The row that had the focus may be gone.
        if (document.activeElement === document.body)
          status.closest("dialog")?.querySelector("button")?.focus();
      });
      return lastChange;
    },
  };
  return { context, status };
}

/** @param {Role} role */
export function roleName(role) {
  return t(`people.role.${role}`);
}

/**
 * @param {string} label
 * @param {Role} chosen
 * @param {(role: string) => void} [onChange]
 */
export function roleSelect(label, chosen, onChange) {
  const element = select(
    ROLES.toReversed().map((role) => [role, roleName(role)]),
    chosen,
    onChange,
  );
  element.setAttribute("aria-label", label);
  return element;
}

/**
 * An address, and the button that copies it.
 * @param {{name: string, copied: string, look?: string}} options
 * @param {ShareContext} context
 */
export function copyField({ name, copied, look }, { say }) {
  const input = h("input", {
    type: "text",
    readonly: true,
    "aria-label": name,
    on: { focus: () => input.select() },
  });
  const copy = () => {
    input.select();
    say(copyText(input.value) ? copied : t("share.copyByHand"));
  };
  return {
    input,
    element: h("div", { class: "actions" }, input, button(t("share.copy"), copy, { look })),
  };
}

/**
 * A section that stays folded, and fetches nothing, until it is wanted.
 * @param {string} title
 * @param {() => void} onOpen
 * @param {Child[]} children
 */
export function disclosure(title, onOpen, ...children) {
  const element = h(
    "details",
    { class: "disclosure", on: { toggle: () => element.open && onOpen() } },
    h("summary", {}, title),
    h("div", { class: "stack" }, ...children),
  );
  return element;
}
