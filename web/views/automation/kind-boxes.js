import { t } from "../../language/text.js";
import { h } from "../../lib/dom.js";
import { checkbox } from "../widgets/controls.js";

const KINDS = /** @type {const} */ ([
  "added",
  "moved",
  "completed",
  "edited",
  "commented",
  "archived",
  "deleted",
]);

/**
 * A box for each kind of event that a webhook can hear of.
 * @param {string[] | null} kinds Null for all.
 * @param {(kinds: string[] | null) => void} onChange It is never told of none.
 * @param {(text: string) => void} say
 */
export function kindBoxes(kinds, onChange, say) {
  const chosen = new Set(kinds ?? KINDS);
  const boxes = KINDS.map((kind) => {
    const box = checkbox(t(`webhooks.kind.${kind}`), chosen.has(kind), (isOn) => {
      if (!isOn && chosen.size === 1) {
        /** @type {HTMLInputElement} */ (box.control).checked = true;
        return say(t("webhooks.noKinds"));
      }
      if (isOn) chosen.add(kind);
      else chosen.delete(kind);
      onChange(KINDS.every((each) => chosen.has(each)) ? null : [...chosen]);
    });
    return box;
  });
  return h("fieldset", { class: "setting boxes" }, h("legend", {}, t("webhooks.kinds")), ...boxes);
}
