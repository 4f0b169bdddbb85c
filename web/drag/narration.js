/** @import { Page } from "../page.js" */
import { nameItems, nameOutside, namePlace } from "../model/words.js";

const KEYS_HINT = "Arrows aim, Enter drops, Escape cancels.";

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
    const place =
      to && `${operation === "copy" ? "Copy to " : ""}${namePlace(store.tree, to, drags.moving)}.`;
    const text = [place, operation === "forbidden" && "Not allowed.", reason]
      .filter(Boolean)
      .join(" ");
    if (lead || (text && text !== lastSaid)) messages.announce(`${lead} ${text}`.trim());
    [lead, lastSaid] = ["", text];
  };
  const describeSoon = () => queueMicrotask(describe);

  drags.lifted.on((items) => {
    const drag = drags.current;
    if (!drag) return;
    const what = items.length > 0 ? nameItems(store.tree, items) : nameOutside(drag.outside);
    if (items.length < drag.items.length) lead = `Added ${what}.`;
    else lead = `Lifted ${what}.${drag.input === "keyboard" ? ` ${KEYS_HINT}` : ""}`;
  });
  drags.changed.on(describeSoon);
  presence.changed.on(describeSoon);
  drags.ended.on(({ drag, landed }) => {
    const to = landed.length > 0 && drag.aim?.to;
    if (to)
      messages.announce(
        `Dropped ${nameItems(store.tree, landed)}: ${namePlace(store.tree, to, landed)}.`,
      );
    else messages.announce("Nothing was moved.");
  });
}
