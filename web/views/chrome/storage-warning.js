/** @import { Messages } from "../../actions/messages.js" */
/** @import { DraftStore } from "../../drafts/draft-store.js" */
/** @import { Connection } from "../../sync/connection.js" */
/** @import { Outbox } from "../../sync/outbox.js" */
/** @import { Store } from "../../sync/store.js" */
import { t } from "../../language/text.js";

/**
 * Shows a notice for as long as typed text or waiting changes exist only in this page's memory.
 * @param {{drafts: DraftStore, outbox: Outbox, store: Store, connection: Connection, messages: Messages}} services
 */
export function warnOfFullStorage({ drafts, outbox, store, connection, messages }) {
  let shown = "";
  const update = () => {
    const isCutOff = connection.state === "offline" || connection.state === "connecting";
    let text = drafts.isDurable ? "" : t("storage.draftAtRisk");
    if (isCutOff && !outbox.isDurable) text = t("storage.changesAtRisk");
    if (text === shown) return;
    shown = text;
    if (text) messages.show({ text, isProblem: true, topic: "storage" });
    else messages.withdraw("storage");
  };
  for (const { changed } of [drafts, store, connection]) changed.on(update);
}
