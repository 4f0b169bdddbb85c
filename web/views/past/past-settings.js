/** @import { PastApi } from "../../sync/past-api.js" */
import { t } from "../../language/text.js";
import { h, setText } from "../../lib/dom.js";
import { dayAfter, formatDue, toDate } from "../../model/dates.js";
import { explain } from "../../sync/http.js";
import { checkbox, form, labelled } from "../widgets/controls.js";
import { confirmFirst, openModal } from "../widgets/modal.js";

/**
 * What only an owner decides: whether viewers see the past, and how much of it is kept.
 * @param {PastApi} api
 * @param {() => void} onErased
 */
export function openPastSettings(api, onErased) {
  const problem = h("p", { class: "problem", role: "alert" });
  /** @param {unknown} error */
  const report = (error) => setText(problem, explain(error));

  const sharing = checkbox(t("past.settings.viewers"), false, (isOpen) =>
    api.share(isOpen).then(
      () => setText(problem, ""),
      (error) => {
        box.checked = !isOpen;
        report(error);
      },
    ),
  );
  const box = /** @type {HTMLInputElement} */ (sharing.control);
  box.disabled = true;
  api
    .extent()
    .then(({ viewers }) => Object.assign(box, { checked: viewers, disabled: false }), report);

  const day = h("input", { type: "date", required: true, max: dayAfter(new Date(), 1) });
  const erase = async () => {
    await api.erase(toDate(day.value).toISOString());
    dialog.close();
    onErased();
  };
  const ask = () =>
    confirmFirst(
      {
        title: t("past.erase.title", { date: formatDue(day.value, new Date()) }),
        text: t("past.erase.text"),
        action: t("past.erase.action"),
      },
      () => erase().catch(report),
    );
  const dialog = openModal(
    t("past.settings"),
    h("div", {}, sharing, h("p", { class: "hint" }, t("past.settings.viewersHint"))),
    form(
      "history-choices",
      ask,
      labelled(t("past.erase.before"), day),
      h("button", { type: "submit", class: "button warning" }, t("past.erase.begin")),
    ),
    problem,
  );
}
