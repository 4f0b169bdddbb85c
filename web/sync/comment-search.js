/** @import { Clock } from "../lib/clock.js" */
/** @import { Page } from "../page.js" */
import { systemClock, Timer } from "../lib/clock.js";
import { fold } from "../lib/text.js";
import { plainTerms } from "../model/query.js";

export const TYPING_PAUSE_MS = 150;
/** The server's index follows a comment within moments, not at once. */
export const INDEX_DELAY_MS = 2_000;
const MOST_TERMS = 8;

/**
 * Tells the filter which cards have its words in their comments, which only the server holds. Each
 * word is asked for by itself, so that one may be in a title and the next in a comment.
 * @param {Pick<Page, "api" | "connection" | "filter" | "store">} services
 * @param {Clock} [clock]
 */
export function searchComments({ api, connection, filter, store }, clock = systemClock) {
  const [typing, indexing] = [new Timer(clock), new Timer(clock)];
  /** By folded word. @type {Map<string, ReadonlySet<string>>} */
  let found = new Map();
  let isOutdated = false;
  let turn = 0;

  const search = async () => {
    const own = ++turn;
    const terms = plainTerms(filter.text).slice(0, MOST_TERMS);
    if (terms.length === 0 && found.size === 0) return;
    /** @type {typeof found} */
    const answers = new Map();
    let hasFailed = false;
    const look = async (/** @type {string} */ term) => {
      const known = found.get(fold(term));
      if (known) answers.set(fold(term), known);
      if (known && !isOutdated) return;
      try {
        answers.set(fold(term), new Set(await api.cardsCommentedWith(term)));
      } catch {
        hasFailed = true;
      }
    };
    await Promise.all(terms.map(look));
    if (own !== turn) return;
    [found, isOutdated] = [answers, isOutdated && hasFailed];
    filter.learnComments(found);
  };
  const searchSoon = () => typing.start(TYPING_PAUSE_MS, search);
  let isWaitingForIndex = false;
  const searchAfresh = () => {
    if (isWaitingForIndex || !filter.text) return;
    isWaitingForIndex = true;
    indexing.start(INDEX_DELAY_MS, () => {
      [isWaitingForIndex, isOutdated] = [false, true];
      search();
    });
  };

  filter.changed.on(searchSoon);
  connection.changed.on(() => connection.reachesServer && searchSoon());
  store.happened.on((event) => (event.comment || event.editedComment) && searchAfresh());
}
