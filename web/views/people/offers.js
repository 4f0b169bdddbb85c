// What the page offers by itself, in notices that take no focus and hold nothing up.

/** @import { Notice } from "../../actions/messages.js" */
/** @import { Page } from "../../page.js" */
import { t } from "../../language/text.js";
import { ChangeDetector } from "../../lib/change-detector.js";
import { h } from "../../lib/dom.js";
import { tagName } from "../../model/cards.js";
import { PEOPLE } from "../../model/protocol.js";
import { form, submitButton } from "../widgets/controls.js";

/**
 * Asks a guest for a name at their first write, until they give one or close the notice.
 * @param {Pick<Page, "frames" | "identity" | "messages" | "preferences" | "store">} services
 */
export function offerName({ store, preferences, identity, messages, frames }) {
  const stop = store.submitted.on(() => {
    if (store.account || preferences.hasChosenName || preferences.hasDeclined("name")) return;
    stop();
    const input = h("input", {
      type: "text",
      maxlength: 100,
      required: true,
      autocomplete: "nickname",
      "aria-label": t("people.nameField"),
      placeholder: t("people.nameField"),
    });
    const save = () => {
      const name = input.value.trim();
      if (!name) return;
      identity.rename(name);
      frames.request();
    };
    messages.show({
      topic: "name",
      text: t("people.nameOffer", { name: preferences.name }),
      control: form("actions", save, input, submitButton(t("common.save"))),
      isLasting: true,
      onDismiss: () => preferences.decline("name"),
    });
  });
}

/**
 * Offers someone who has signed in the cards of the guest that this browser was.
 * @param {Pick<Page, "guest" | "id" | "identity" | "messages" | "preferences" | "store">} services
 */
export function offerGuestsCards({ id, store, guest, identity, messages, preferences }) {
  const inputs = new ChangeDetector();
  /** @type {Notice | undefined} */
  let shown;
  const update = () => {
    const { person = "", secret = "" } = guest;
    const account = store.canEdit && store.tree.parent(person) === PEOPLE && store.account?.id;
    if (!inputs.changed(account)) return;
    shown = undefined;
    messages.withdraw("claim");
    const offer = `claim:${id}:${account}`;
    if (!account || preferences.hasDeclined(offer)) return;
    const name = tagName(store.tree.item(person));
    shown = {
      topic: "claim",
      text: t("people.claimOffer", { name }),
      actions: [{ label: t("people.claimGuest"), run: () => identity.claim({ secret }, name) }],
      isLasting: true,
      onDismiss: () => shown && preferences.decline(offer),
    };
    messages.show(shown);
  };
  store.changed.on(update);
  guest.changed.on(update);
}

/**
 * Says so if this browser holds changes that someone else made and could not send.
 * @param {Pick<Page, "connection" | "messages" | "outbox" | "store">} services
 */
export function mentionOthersChanges({ store, outbox, connection, messages }) {
  const inputs = new ChangeDetector();
  const sendAsOwn = () => {
    outbox.takeOverFromGuest();
    connection.connect();
  };
  store.changed.on(() => {
    if (!store.isLoaded || !inputs.changed(store.account?.id, store.canEdit)) return;
    const waiting = outbox.ofOthers();
    const ofGuest = store.canEdit ? waiting.filter(({ account }) => !account).length : 0;
    const ofAccounts = waiting.filter(({ account }) => account).length;
    for (const topic of ["guest's ops", "accounts' ops"]) messages.withdraw(topic);
    if (ofAccounts > 0) {
      const text = t("people.unsentOfAccount", { count: ofAccounts });
      messages.show({ topic: "accounts' ops", text, isLasting: true });
    }
    if (ofGuest === 0) return;
    messages.show({
      topic: "guest's ops",
      text: t("people.unsentOfGuest", { count: ofGuest }),
      actions: [{ label: t("people.sendAsOwn"), run: sendAsOwn }],
      isLasting: true,
    });
  });
}
