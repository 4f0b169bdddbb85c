/** @import { Page } from "../page.js" */

const FIRST_DELAY_MS = 3_000;
const DELAY_MS = 60_000;

/**
 * Tells the server how far an account has seen the board: soon after it opens, then at most once a
 * minute, and when the page is left. What arrives in a hidden tab has not been seen.
 * @param {Pick<Page, "connection" | "peopleApi" | "store">} services
 */
export function markWhatIsSeen({ store, connection, peopleApi }) {
  /** @type {{seen?: number, told?: number}} */
  const seq = {};
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  const tell = () => {
    clearTimeout(timer);
    timer = undefined;
    const { seen, told } = seq;
    if (seen === undefined || seen === told || !store.account || !connection.reachesServer) return;
    seq.told = seen;
    peopleApi.markSeen(seen).catch(() => {
      seq.told = told;
    });
  };
  const look = () => {
    if (document.hidden || !store.isLoaded || !store.account) return;
    seq.seen = store.seq;
    if (seq.seen !== seq.told)
      timer ??= setTimeout(tell, seq.told === undefined ? FIRST_DELAY_MS : DELAY_MS);
  };
  store.changed.on(look);
  document.addEventListener("visibilitychange", () => (document.hidden ? tell() : look()));
  addEventListener("pagehide", tell);
}
