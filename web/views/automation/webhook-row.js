/** @import { AutomationApi, Delivery, Webhook } from "../../sync/automation-api.js" */
/** @import { ShareContext } from "../share/parts.js" */
import { t } from "../../language/text.js";
import { fill, h, setAttribute, setText } from "../../lib/dom.js";
import { formatMoment } from "../../model/dates.js";
import { button } from "../widgets/controls.js";
import { confirmFirst } from "../widgets/modal.js";
import { kindBoxes } from "./kind-boxes.js";

/** One webhook: how it is doing, and folded under that, its settings and its deliveries. */
export class WebhookRow {
  #state = h("span", { class: "webhook-state" });
  #deliveries = h("ol", {
    class: "share-rows deliveries",
    tabindex: 0,
    "aria-label": t("webhooks.deliveries"),
  });
  #skip;
  /** The event that the receiver will not take, if there is one. @type {number | undefined} */
  #stuckAt;

  /**
   * @param {Webhook} webhook
   * @param {AutomationApi} api
   * @param {ShareContext} context
   */
  constructor({ id, url, format, kinds, madeBy }, api, { act, say }) {
    const host = URL.canParse(url) ? new URL(url).host : url;
    const test = async () => {
      say(t("webhooks.testing"));
      return (await api.testWebhook(id)).error ?? t("webhooks.testDelivered");
    };
    const skip = () => api.changeWebhook(id, { after: this.#stuckAt });
    const remove = () => act(() => api.removeWebhook(id).then(() => t("webhooks.removed")));
    /** @param {string[] | null} chosen */
    const choose = (chosen) => act(() => api.changeWebhook(id, { kinds: chosen }).then(() => ""));
    const question = {
      title: t("webhooks.removeTitle", { host }),
      text: t("webhooks.removeText"),
      action: t("webhooks.remove"),
    };
    this.#skip = button(t("webhooks.skip"), () =>
      act(() => skip().then(() => t("webhooks.skipped"))),
    );
    this.element = h(
      "details",
      { class: "disclosure webhook" },
      h("summary", {}, h("bdi", {}, host), this.#state),
      h(
        "div",
        { class: "stack" },
        h(
          "div",
          { class: "row-text" },
          h("bdi", { dir: "ltr" }, url),
          h("small", {}, t(`webhooks.format.${format}`)),
          h("small", {}, t("webhooks.madeBy", { name: madeBy })),
        ),
        kindBoxes(kinds, choose, say),
        this.#deliveries,
        h(
          "div",
          { class: "actions" },
          button(t("webhooks.test"), () => act(test)),
          this.#skip,
          button(t("webhooks.remove"), () => confirmFirst(question, remove), {
            look: "quiet last",
          }),
        ),
      ),
    );
  }

  /** @param {Webhook} webhook */
  show({ deliveries, after, waiting }) {
    const last = deliveries.find(({ seq }) => seq !== null);
    this.#stuckAt = last?.error && last.seq && last.seq > after ? last.seq : undefined;
    this.#skip.hidden = this.#stuckAt === undefined;
    const state = deliveries.length === 0 ? "unused" : deliveries[0].error ? "failing" : "working";
    setText(
      this.#state,
      this.#stuckAt ? t("webhooks.waiting", { count: waiting }) : t(`webhooks.${state}`),
    );
    setAttribute(this.#state, "data-state", this.#stuckAt ? "failing" : state);
    fill(this.#deliveries, ...deliveries.map(deliveryRow));
    this.#deliveries.hidden = deliveries.length === 0;
  }
}

/** @param {Delivery} delivery */
function deliveryRow({ at, seq, error }) {
  return h(
    "li",
    { class: "share-row" },
    h(
      "span",
      { class: "hint" },
      seq === null ? t("webhooks.testEvent") : t("webhooks.event", { seq }),
    ),
    h(
      "span",
      { class: "row-text", "data-state": error && "failing" },
      error ?? t("webhooks.delivered"),
    ),
    h("time", { class: "hint", datetime: at }, formatMoment(at, new Date())),
  );
}
