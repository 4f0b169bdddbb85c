/** @import { Page } from "../page.js" */
import { ChangeDetector } from "../lib/change-detector.js";

/**
 * Keeps a guest's cookie, name and colour in step with the board and this browser's choices.
 * @param {Pick<Page, "connection" | "drags" | "guest" | "identity" | "preferences" | "presence"
 *   | "store">} services
 */
export function followGuest({ connection, drags, guest, identity, preferences, presence, store }) {
  connection.changed.on(() => {
    if (!connection.reachesServer) return;
    guest.saveSoon();
    identity.carryName();
  });

  const wanted = new ChangeDetector();
  const followColor = () => {
    const own = presence.peers.get(store.peer);
    if (!own || store.account) return;
    if (preferences.color === undefined) preferences.color = own.color;
    // Only `hello` carries a colour. Waiting spares a drag, and the ops that are on their way.
    if (drags.current || store.unconfirmed.length > 0) return;
    const { color } = identity;
    if (wanted.changed(color) && color !== own.color) connection.connect();
  };
  presence.peersChanged.on(followColor);
  store.changed.on(() => queueMicrotask(followColor));
}
