/** @import { Account } from "../../sync/account-api.js" */
/** @import { View } from "../home/home-page.js" */
import { t } from "../../language/text.js";
import { fill, h } from "../../lib/dom.js";
import { approveLogin, describeLogin } from "../../sync/account-api.js";
import { Outcome } from "../home/outcome.js";
import { narrowSheet } from "../home/parts.js";
import { button, form, labelled, submitButton } from "../widgets/controls.js";
import { icon } from "../widgets/icons.js";
import { VERBATIM } from "./fields.js";

/**
 * Approves `liftboard login` in two steps: its code, and then a look at who is asking.
 * @param {Account} account
 * @returns {View}
 */
export function terminalLoginView({ handle }) {
  const outcome = new Outcome();
  const step = h("div", { class: "form", tabindex: -1 });
  const input = h("input", {
    ...VERBATIM,
    type: "text",
    class: "login-code",
    required: true,
    pattern: ".*[A-Za-z].*",
    maxlength: 20,
    autocomplete: "off",
    autocapitalize: "characters",
    "data-start": true,
  });

  const askForCode = () => {
    const field = labelled(t("terminal.code"), input);
    fill(
      step,
      h("p", { class: "hint" }, t("terminal.text")),
      form("form", () => outcome.run(review), field, submitButton(t("terminal.continue"))),
    );
    outcome.show({});
    input.value = "";
    input.focus();
  };

  const review = async () => {
    const code = input.value.trim();
    const { name, address } = await describeLogin(code);
    const approve = async () => {
      await approveLogin(code);
      fill(step);
      return t("terminal.done", { name });
    };
    fill(
      step,
      h(
        "dl",
        { class: "login-facts" },
        h("dt", {}, t("terminal.name")),
        h("dd", {}, name),
        h("dt", {}, t("terminal.address")),
        h("dd", {}, address),
      ),
      h("p", { class: "caution" }, icon("alert"), t("terminal.warning", { handle })),
      h(
        "div",
        { class: "actions end" },
        button(t("common.cancel"), askForCode),
        button(t("terminal.approve"), () => outcome.run(approve), { look: "primary" }),
      ),
    );
    // Not on the button, where a second Enter would approve before the warning is read.
    step.focus();
  };

  askForCode();
  const title = t("terminal.heading");
  return { element: narrowSheet(title, step, outcome.element), title };
}
