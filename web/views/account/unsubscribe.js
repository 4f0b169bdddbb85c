/** @import { View } from "../home/home-page.js" */
/** @import { HomeState } from "../home/home-state.js" */
import { t } from "../../language/text.js";
import { h } from "../../lib/dom.js";
import { unsubscribe } from "../../sync/account-api.js";
import { Outcome } from "../home/outcome.js";
import { boardsLink, narrowSheet } from "../home/parts.js";
import { button } from "../widgets/controls.js";

/**
 * It takes a press, since mail scanners open every link.
 * @param {HomeState} state
 * @param {string} token
 * @returns {View}
 */
export function unsubscribeView(state, token) {
  const outcome = new Outcome();
  const stop = async () => {
    await unsubscribe(token);
    // The account's settings must show the change.
    await state.check();
    const link = boardsLink();
    press.replaceWith(link);
    link.focus();
    return t("unsubscribe.done");
  };
  const press = button(t("unsubscribe.submit"), () => outcome.run(stop), { look: "primary" });
  const text = h("p", { class: "hint" }, t("unsubscribe.text"));
  const element = narrowSheet(t("unsubscribe.heading"), text, outcome.element, press);
  return { element, title: t("unsubscribe.submit") };
}
