/** @import { Page } from "../page.js" */

import { t } from "../language/text.js";
import { aboutItems, aboutPlace, kindOfOutside, tellOfDrop } from "../model/words.js";

/**
 * Announces each step of this page's drag to screen readers.
 * @param {Pick<Page, "drags" | "store" | "presence" | "messages">} services
 */
export function narrateDrags({ drags, store, presence, messages }) {
  let lastSaid = "";
  /** Spoken with the next description of the place, which would otherwise interrupt it. */
  let lead = "";

  const describe = () => {
    const drag = drags.current;
    if (!drag) return;
    const { operation, reason } = drags.outcome;
    const to = drag.input === "keyboard" ? drag.aim?.to : undefined;
    const place = to && aboutPlace(store.tree, to, drags.moving);
    const aim =
      place && t(`drag.${operation === "copy" ? "aimCopy" : "aim"}.${place.kind}`, place.args);
    const text = [aim, operation === "forbidden" && t("drag.notAllowed"), reason]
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
    const to = landed.length > 0 && drag.aim?.to;
    if (to) messages.announce(tellOfDrop(store.tree, landed, to));
    else messages.announce(t("drag.cancelled"));
  });
}
