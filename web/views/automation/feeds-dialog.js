/** @import { BoardApi } from "../../sync/api.js" */
/** @import { Feed } from "../../sync/automation-api.js" */
import { t } from "../../language/text.js";
import { fill, h } from "../../lib/dom.js";
import { formatMoment } from "../../model/dates.js";
import { BASE } from "../../sync/api.js";
import { AutomationApi } from "../../sync/automation-api.js";
import { dialogContext } from "../share/parts.js";
import { button } from "../widgets/controls.js";
import { confirmFirst, openModal } from "../widgets/modal.js";
import { shownOnce } from "./shown-once.js";

/**
 * Makes and revokes calendar feeds.
 * @param {BoardApi} [board] Without it, they are of one's own cards.
 */
export function openFeedsDialog(board) {
  const api = new AutomationApi(board);
  const list = h("ul", { class: "share-rows", hidden: true });
  const { context, status } = dialogContext(async () => {
    const feeds = await api.feeds();
    fill(list, ...feeds.map(row));
    list.hidden = feeds.length === 0;
    address.keepAmong(feeds);
  });
  const address = shownOnce(
    { name: t("feeds.address"), text: t("feeds.shownOnce"), copied: t("feeds.copied") },
    context,
  );
  const make = async () => {
    const { id, url } = await api.makeFeed();
    // The server may not know the address by which people reach it.
    address.show(id, new URL(url.slice(url.indexOf("api/feeds/")), BASE).href);
    return t("feeds.made");
  };

  /** @param {Feed} feed */
  const row = ({ id, madeBy, created }) => {
    const question = {
      title: t("feeds.revokeTitle"),
      text: t("feeds.revokeText"),
      action: t("feeds.revokeAction"),
    };
    const revoke = () => context.act(() => api.revokeFeed(id).then(() => t("feeds.revoked")));
    return h(
      "li",
      { class: "share-row" },
      h(
        "div",
        { class: "row-text" },
        t("feeds.madeBy", { name: madeBy }),
        h("small", {}, formatMoment(created, new Date())),
      ),
      button(t("people.revoke"), () => confirmFirst(question, revoke), { look: "quiet" }),
    );
  };

  openModal(
    t("feeds.title"),
    h("p", { class: "hint" }, t(board ? "feeds.hint.board" : "feeds.hint.own")),
    list,
    address.element,
    h(
      "div",
      { class: "actions" },
      button(t("feeds.make"), () => context.act(make), { icon: "plus" }),
    ),
    status,
  ).classList.add("share-dialog");
  context.act(async () => undefined);
}
