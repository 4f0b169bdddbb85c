/** @import { Clock } from "../lib/clock.js" */
/** @import { BoardLoader } from "./board-loader.js" */
/** @import { Connection } from "./connection.js" */
/** @import { Store } from "./store.js" */
import { systemClock, Timer } from "../lib/clock.js";
import { isWrongKey } from "./http.js";

export const POLL_MS = 3_000;
/** Several results in a row share one request for their events. */
const AFTER_RESULT_MS = 50;

/**
 * Asks for new events every few seconds while WebSockets are blocked.
 * @param {{connection: Connection, loader: BoardLoader, store: Store}} services
 * @param {Clock} [clock]
 */
export function pollWhileBlocked({ connection, loader, store }, clock = systemClock) {
  const timer = new Timer(clock);
  const isBlocked = () => connection.state === "blocked";
  /** @param {number} delay */
  const pollIn = (delay) => (isBlocked() ? timer.start(delay, poll) : timer.stop());
  const poll = async () => {
    const error = await loader.catchUp().catch((failure) => failure);
    if (error && isBlocked()) {
      if (isWrongKey(error)) connection.deny();
      else connection.connect();
    }
    pollIn(POLL_MS);
  };
  connection.changed.on(() => pollIn(POLL_MS));
  store.answered.on(() => pollIn(AFTER_RESULT_MS));
}
