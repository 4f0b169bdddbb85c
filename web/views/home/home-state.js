/** @import { Session } from "../../sync/account-api.js" */
import { t } from "../../language/text.js";
import { Signal } from "../../lib/signal.js";
import { readSession } from "../../sync/account-api.js";
import { explain } from "../../sync/http.js";
import { forgetAdminKey } from "../../sync/saved-keys.js";

/** Who is looking at the home page, and what they may do. */
export class HomeState {
  /** Everything has to be drawn again. */
  changed = new Signal();
  /** @type {Session} */
  session = {
    account: null,
    hasAccounts: false,
    mayMakeBoards: false,
    hasSignOn: false,
    hasMail: false,
  };
  #problem = "";

  /** @param {string} adminKey Empty if this browser has none. */
  constructor(adminKey) {
    this.adminKey = adminKey;
  }

  get canSignIn() {
    return this.session.hasAccounts || this.session.hasSignOn;
  }

  /** The key for an admin's requests: empty for an admin's account, and absent for no admin. */
  get keyToAdminister() {
    return this.session.account?.admin ? "" : this.adminKey || undefined;
  }

  /** Likewise. An account is preferred, since it then owns the board. */
  get keyToMakeBoards() {
    return this.session.mayMakeBoards ? "" : this.adminKey || undefined;
  }

  /** Asks the server who is signed in. Boards that are known by link are listed even if it fails. */
  async load() {
    try {
      this.session = await readSession();
      this.#problem = this.session.problem ?? "";
    } catch (error) {
      this.#problem = explain(error);
    }
    this.changed.emit();
  }

  /** Leaves the page as it is, unless who is signed in has changed, or what they may do. */
  async check() {
    const session = await readSession();
    const hasChanged = standing(session) !== standing(this.session);
    this.session = session;
    if (hasChanged) this.changed.emit();
  }

  dropAdminKey() {
    forgetAdminKey();
    this.adminKey = "";
    this.#problem = t("home.wrongAdminKey");
    this.changed.emit();
  }

  /** What has gone wrong since this was last asked. */
  takeProblem() {
    const problem = this.#problem;
    this.#problem = "";
    return problem;
  }
}

/** @param {Session} session */
function standing({ account, mayMakeBoards }) {
  return [account?.id, account?.admin, mayMakeBoards].join();
}
