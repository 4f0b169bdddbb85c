/** @import { Page } from "../page.js" */

/** About 30 hovers a second. Other pages glide between them. */
const POINTER_INTERVAL_MS = 30;

/**
 * Tells the server about this page's drag, so that everyone sees it and it gets its proposals.
 * @param {Pick<Page, "drags" | "connection" | "frames">} services
 */
export function broadcastDrags({ drags, connection, frames }) {
  let sent = { aim: "", at: "", time: 0 };

  /** @param {string[]} items */
  const sendLift = (items) => {
    const drag = drags.current;
    if (!drag) return;
    if (drag.outside.length > 0) connection.send({ type: "lift", outside: drag.outside });
    for (const base of new Set(items.map((id) => drag.liftedAt.get(id)))) {
      connection.send({
        type: "lift",
        items: items.filter((id) => drag.liftedAt.get(id) === base),
        base,
      });
    }
    sent = { aim: "", at: "", time: 0 };
    frames.request();
  };

  drags.lifted.on(sendLift);
  // The server ends a drag with its connection, so a new connection has to lift again.
  connection.changed.on(() => sendLift(drags.current?.items ?? []));
  drags.ended.on(() => connection.send({ type: "release" }));

  frames.draw.on((time) => {
    const drag = drags.current;
    if (!drag) return;
    const hover = {
      type: "hover",
      to: drag.aim?.to ?? null,
      edit: drag.aim?.edit,
      operation: drags.isCopy ? "copy" : "move",
    };
    const [aim, at] = [JSON.stringify(hover), String([drag.at, drag.anchor])];
    if (aim === sent.aim && (at === sent.at || time - sent.time < POINTER_INTERVAL_MS)) return;
    connection.send({ ...hover, at: drag.at, anchor: drag.anchor });
    sent = { aim, at, time };
  });
}
