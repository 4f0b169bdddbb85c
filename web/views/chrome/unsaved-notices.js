// Notices about text that was typed and is not on the board.

/** @import { Page } from "../../page.js" */
import { textOf } from "../../actions/unsaved-texts.js";
import { t } from "../../language/text.js";
import { openDraftsDialog } from "../menus/drafts-dialog.js";

/**
 * Shows what was typed and not saved, when the page has lost its access to the board.
 * @param {Pick<Page, "navigation" | "frames" | "store" | "outbox" | "drafts" | "messages">} services
 */
export function showUnsavedText({ navigation, frames, store, outbox, drafts, messages }) {
  // Closing the panel puts what was being written there into the outbox.
  navigation.go(null);
  frames.flush();
  messages.withdraw("storage");
  /** @type {(texts: string[], text: string) => void} */
  const show = (texts, text) => {
    const quote = texts.filter(Boolean).join("\n\n");
    if (quote) messages.show({ text, quote, isProblem: true });
  };
  const stored = t(store.account ? "people.unsentUntilSignIn" : "unsaved.opsStored");
  show(store.unconfirmed.map(textOf), outbox.isDurable ? stored : t("common.storageFull"));
  show(
    drafts.all.map(({ text }) => text),
    drafts.isDurable ? t("unsaved.draftsStored") : t("common.storageFull"),
  );
}

/**
 * Points to text that was being typed when a page closed, if no open editor shows it.
 * @param {Pick<Page, "drafts" | "messages" | "store">} services
 */
export function mentionDrafts(services) {
  const { drafts, messages } = services;
  if (!drafts.all.some((draft) => draft.isOpen && !drafts.isFromThisPage(draft))) return;
  const actions = [{ label: t("unsaved.showDrafts"), run: () => openDraftsDialog(services) }];
  messages.show({ text: t("unsaved.hasDrafts"), actions });
}
