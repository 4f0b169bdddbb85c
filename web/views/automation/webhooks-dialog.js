/** @import { BoardApi } from "../../sync/api.js" */
import { t } from "../../language/text.js";
import { arrange, h } from "../../lib/dom.js";
import { AutomationApi } from "../../sync/automation-api.js";
import { dialogContext, disclosure } from "../share/parts.js";
import { form, labelled, select, submitButton } from "../widgets/controls.js";
import { openModal } from "../widgets/modal.js";
import { kindBoxes } from "./kind-boxes.js";
import { shownOnce } from "./shown-once.js";
import { WebhookRow } from "./webhook-row.js";

const REFRESH_MS = 3000;
const FORMATS = /** @type {const} */ (["chat", "event"]);

/**
 * A board's webhooks, for its owners.
 * @param {BoardApi} board
 */
export function openWebhooksDialog(board) {
  const api = new AutomationApi(board);
  const list = h("div", { class: "settings", hidden: true });
  /** @type {Map<string, WebhookRow>} */
  const rows = new Map();
  const refresh = async () => {
    const webhooks = await api.webhooks();
    const elements = webhooks.map((webhook) => {
      const row = rows.get(webhook.id) ?? new WebhookRow(webhook, api, context);
      rows.set(webhook.id, row);
      row.show(webhook);
      return row.element;
    });
    arrange(list, elements);
    list.hidden = webhooks.length === 0;
    if (list.hidden) adding.open = true;
    secret.keepAmong(webhooks);
  };
  const { context, status } = dialogContext(refresh);
  const secret = shownOnce(
    {
      name: t("webhooks.secret"),
      text: t("webhooks.secretShownOnce"),
      copied: t("webhooks.secretCopied"),
    },
    context,
  );

  const url = h("input", {
    type: "url",
    dir: "ltr",
    required: true,
    autocomplete: "off",
  });
  const format = select(
    FORMATS.map((name) => [name, t(`webhooks.format.${name}`)]),
    "chat",
  );
  /** @type {string[] | null} */
  let kinds = null;
  const add = async () => {
    const made = await api.addWebhook({
      url: new URL(url.value).href,
      format: format.value,
      kinds,
    });
    [url.value, adding.open] = ["", false];
    await refresh();
    rows.get(made.id)?.element.setAttribute("open", "");
    // A chat checks no signature.
    if (format.value === "event") secret.show(made.id, made.secret);
    return t("webhooks.added");
  };
  const adding = disclosure(
    t("webhooks.new"),
    () => url.focus(),
    form(
      "settings",
      () => context.act(add),
      labelled(t("webhooks.url"), url),
      labelled(t("webhooks.format"), format),
      kindBoxes(kinds, (chosen) => (kinds = chosen), context.say),
      h("div", { class: "actions end" }, submitButton(t("webhooks.add"))),
    ),
  );

  const dialog = openModal(
    t("webhooks.title"),
    h("p", { class: "hint" }, t("webhooks.hint")),
    list,
    secret.element,
    adding,
    status,
  );
  dialog.classList.add("share-dialog");

  // Deliveries come while it is open. On a slow line, each answer is waited for.
  const follow = async () => {
    if (!dialog.open) return;
    await context.act(async () => undefined);
    setTimeout(follow, REFRESH_MS);
  };
  follow();
}
