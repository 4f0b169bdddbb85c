/** @import { Page } from "../page.js" */
/** @import { Aim, Drag } from "./session.js" */

import { t } from "../language/text.js";
import { placeOfEdit, tellOfEffects } from "../model/edit-words.js";
import { aboutItems, aboutPlace, kindOfOutside, tellOfDrop } from "../model/words.js";

/**
 * Announces each step of this page's drag to screen readers.
 * @param {Pick<Page, "drags" | "store" | "presence" | "messages" | "identity">} services
 */
export function narrateDrags({ drags, store, presence, messages, identity }) {
  let lastSaid = "";
  /** Spoken with the next description of the place, which would otherwise interrupt it. */
  let lead = "";

  /**
   * @param {Drag} drag
   * @param {boolean} isCopy
   */
  const tellOfAim = ({ aim }, isCopy) => {
    const { tree } = store;
    if (aim?.to) {
      const { kind, args } = aboutPlace(tree, aim.to, drags.moving, aim.edit);
      return t(`drag.${isCopy ? "aimCopy" : "aim"}.${kind}`, args);
    }
    const place = aim?.editOf && (placeOfEdit(tree, meaningOf(aim)) ?? t("place.unchanged"));
    return place && t(isCopy ? "drag.aimCopyPlace" : "drag.aimPlace", { place });
  };

  const describe = () => {
    const drag = drags.current;
    if (!drag) return;
    const { operation, reason, effects } = drags.outcome;
    const aim = drag.input === "keyboard" && tellOfAim(drag, operation === "copy");
    const told = tellOfEffects(store.tree, effects, identity.name);
    const text = [
      aim,
      operation === "forbidden" && t("drag.notAllowed"),
      reason,
      told && t("drag.aimEffects", { effects: told }),
    ]
      .filter(Boolean)
      .join(" ");
    if (lead || (text && text !== lastSaid)) messages.announce(`${lead} ${text}`.trim());
    [lead, lastSaid] = ["", text];
  };
  const describeSoon = () => queueMicrotask(describe);

  drags.lifted.on((items) => {
    const drag = drags.current;
    if (!drag) return;
    const about = aboutItems(store.tree, items);
    if (items.length < drag.items.length) lead = t("drag.added", about);
    else if (items.length === 0)
      lead = t(`drag.liftedOutside.${kindOfOutside(drag.outside)}`, { count: drag.outside.length });
    else if (drag.input === "keyboard") lead = `${t("drag.lifted", about)} ${t("drag.keysHint")}`;
    else lead = t("drag.lifted", about);
  });
  drags.changed.on(describeSoon);
  presence.changed.on(describeSoon);
  drags.ended.on(({ drag, landed }) => {
    const aim = landed.length > 0 && drag.aim;
    if (aim)
      messages.announce(tellOfDrop(store.tree, landed, aim.to, aim.to ? aim.edit : meaningOf(aim)));
    else messages.announce(t("drag.cancelled"));
  });
}

/**
 * The edit that names an aim's place. A card needs none on its own day, but a blank card would.
 * @param {Aim} aim
 */
function meaningOf({ edit, editOf }) {
  return edit ?? editOf?.({ kind: "card" });
}
