/** @import { View } from "../home/home-page.js" */
/** @import { HomeState } from "../home/home-state.js" */
import { t } from "../../language/text.js";
import { h } from "../../lib/dom.js";
import { beginSignOn, readSession, requestPasswordReset, signIn } from "../../sync/account-api.js";
import { Outcome, Refusal } from "../home/outcome.js";
import { boardsLink, narrowSheet } from "../home/parts.js";
import { button, form, labelled, submitButton } from "../widgets/controls.js";
import { currentPasswordInput, VERBATIM } from "./fields.js";

/**
 * Stands in for any view that needs an account.
 * @param {HomeState} state
 * @param {string} next Where single sign-on comes back to, relative to the server.
 * @returns {View}
 */
export function signInView(state, next) {
  const title = t("signIn.heading");
  if (!state.canSignIn) {
    const text = h("p", { class: "hint" }, t("signIn.noAccounts"));
    return { title, element: narrowSheet(title, text, boardsLink()) };
  }
  const element = signInSheet(state, next);
  element.querySelector("input, button")?.setAttribute("data-start", "");
  return { title, element };
}

/**
 * @param {HomeState} state
 * @param {string} next
 */
export function signInSheet(state, next) {
  const { hasSignOn, hasMail } = state.session;
  const outcome = new Outcome();
  const handle = h("input", {
    type: "text",
    required: true,
    autocomplete: "username",
    ...VERBATIM,
  });
  const password = currentPasswordInput();
  const submit = async () => {
    await signInWith({ handle: handle.value, password: password.value });
    await state.load();
  };
  const reset = async () => {
    if (!hasMail) return t("signIn.askAdmin");
    if (!handle.reportValidity()) return undefined;
    await requestPasswordReset(handle.value);
    return t("signIn.resetMailed");
  };
  return narrowSheet(
    t("signIn.heading"),
    next === "#login" && h("p", { class: "hint" }, t("signIn.forTerminal")),
    hasSignOn && signOnButton(t("signIn.signOn"), { next }, outcome),
    hasSignOn && h("hr"),
    form(
      "form",
      () => outcome.run(submit),
      labelled(t("signIn.handle"), handle),
      labelled(t("signIn.password"), password),
      submitButton(t("signIn.submit")),
    ),
    outcome.element,
    button(t("signIn.forgot"), () => outcome.run(reset), { look: "link" }),
  );
}

/**
 * A browser that blocks cookies would otherwise show the empty form again, with no reason.
 * @param {Parameters<typeof signIn>[0]} proof
 */
export async function signInWith(proof) {
  await signIn(proof);
  if (!(await readSession()).account) throw new Refusal(t("signIn.noCookie"));
}

/**
 * @param {string} label
 * @param {Parameters<typeof beginSignOn>[0]} trip
 * @param {Outcome} outcome
 */
export function signOnButton(label, trip, outcome) {
  return button(label, () =>
    outcome.run(async () => location.assign((await beginSignOn(trip)).url)),
  );
}
