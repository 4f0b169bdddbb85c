/** @import { Credential } from "../../sync/account-api.js" */
import { t } from "../../language/text.js";
import { arrange, fill, h, setText } from "../../lib/dom.js";
import { KeyedList } from "../../lib/keyed-list.js";
import { formatDue, formatMoment } from "../../model/dates.js";
import { createToken, endCredential, listCredentials } from "../../sync/account-api.js";
import { explain } from "../../sync/http.js";
import { Outcome } from "../home/outcome.js";
import { secretField, sheet } from "../home/parts.js";
import { button, form, labelled, submitButton } from "../widgets/controls.js";
import { browserName } from "./browser-name.js";
import { nameInput } from "./fields.js";

/** The browsers that an account is signed in on, and its tokens. */
export class CredentialsView {
  #account;
  #lists = { session: credentialList(), token: credentialList() };
  #outcomes = { session: new Outcome(), token: new Outcome() };
  #newToken = h("div", { class: "secret-slot" });
  #newTokenId = "";
  /** @type {KeyedList<Credential, {element: HTMLLIElement, detail: HTMLElement}>} */
  #rows = new KeyedList({ key: ({ id }) => id, create: (credential) => this.#row(credential) });

  /** @param {string} account */
  constructor(account) {
    this.#account = account;
    const name = nameInput({ autocomplete: "off" });
    this.sheets = [
      sheet(t("credentials.sessions"), this.#lists.session, this.#outcomes.session.element),
      sheet(
        t("credentials.tokens"),
        h("p", { class: "hint" }, t("credentials.tokensText")),
        this.#lists.token,
        form(
          "field-row",
          () => this.#outcomes.token.run(() => this.#makeToken(name)),
          labelled(t("credentials.tokenName"), name),
          submitButton(t("credentials.make")),
        ),
        this.#newToken,
        this.#outcomes.token.element,
      ),
    ];
  }

  async refresh() {
    try {
      const credentials = await listCredentials(this.#account);
      const rows = this.#rows.update(credentials);
      for (const [index, row] of rows.entries()) setText(row.detail, detailOf(credentials[index]));
      for (const [kind, list] of Object.entries(this.#lists)) {
        const own = rows.filter((_, index) => credentials[index].kind === kind);
        arrange(
          list,
          own.map((row) => row.element),
        );
      }
    } catch (error) {
      this.#outcomes.session.show({ problem: explain(error) });
    }
  }

  /** @param {HTMLInputElement} input */
  async #makeToken(input) {
    const name = input.value.trim();
    const { id, token } = await createToken(this.#account, name);
    const field = secretField(t("credentials.token", { name }), token, t("credentials.shownOnce"));
    this.#newTokenId = id;
    fill(this.#newToken, field.element);
    field.focus();
    input.value = "";
    await this.refresh();
  }

  /** @param {Credential} credential */
  #row({ id, kind, name: rawName, current }) {
    const name = kind === "session" ? browserName(rawName) : rawName;
    const end = async () => {
      await endCredential(this.#account, id);
      if (id === this.#newTokenId) fill(this.#newToken);
      this.#outcomes[kind].focus();
      await this.refresh();
      return t("credentials.ended", { name });
    };
    const control = button(t("credentials.end"), () => this.#outcomes[kind].queue(end));
    control.setAttribute("aria-label", t("credentials.endNamed", { name }));
    const detail = h("small");
    const element = h(
      "li",
      {},
      h("div", { class: "row-text" }, name, detail),
      current ? h("span", { class: "pill" }, t("credentials.current")) : control,
    );
    return { element, detail };
  }
}

function credentialList() {
  return h("ul", { class: "entries" });
}

/** @param {Credential} credential */
function detailOf(credential) {
  const now = new Date();
  const created = formatDue(credential.created, now);
  return credential.lastUsed
    ? t("credentials.used", { created, used: formatMoment(credential.lastUsed, now) })
    : t("credentials.unused", { created });
}
