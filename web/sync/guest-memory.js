/** @import { Role } from "../model/protocol.js" */
/** @import { Page } from "../page.js" */

import { randomId } from "../lib/ids.js";
import { Records } from "../lib/records.js";
import { Signal } from "../lib/signal.js";
import { BASE } from "./api.js";
import { PeopleApi } from "./people-api.js";
import { forgetKey, ROLES, replaceTabKey } from "./saved-keys.js";

/**
 * @typedef {object} GuestRecord
 * @property {string} secret Knowing it proves having been this guest.
 * @property {string} [person] The id that the server derives from the secret.
 * @property {string} [key] The one in the cookie.
 * @property {string} [saved] What the cookie was last given, and on which day.
 */

const SAVE_DELAY_MS = 1_000;

/** @type {Records<GuestRecord>} */
const records = new Records(`${BASE.pathname}guests`);

/**
 * Removes the cookie, which would go on opening a board that this browser was told to forget.
 * @param {string} id
 */
export async function forgetGuestKey(id) {
  const record = records.get(id);
  if (record) records.set(id, { secret: record.secret, person: record.person });
  await new PeopleApi({ id, key: "" }).forgetGuest();
}

/**
 * Keeps a guest's key, name, colour and secret in a cookie as well as in storage, which Safari
 * empties after seven days without a visit.
 */
export class GuestMemory {
  changed = new Signal();
  #services;
  /** Absent until the cookie has been read. */
  #record;
  #needsRecall;
  /** What keys allow by themselves, where the server was asked. @type {Map<string, Role | undefined>} */
  #roles = new Map();
  #saving = Promise.resolve();
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;

  /** @param {Pick<Page, "api" | "id" | "peopleApi" | "preferences" | "store">} services */
  constructor(services) {
    this.#services = services;
    this.#record = records.get(services.id);
    this.#needsRecall = !this.#record || !services.api.key;
  }

  get person() {
    return this.#record?.person;
  }

  get secret() {
    return this.#record?.secret;
  }

  /** What this page's key allows, which may be less than its account does. */
  get linkRole() {
    const { api, store } = this.#services;
    if (!api.key || !store.isLoaded) return undefined;
    return store.account ? this.#roles.get(api.key) : store.role;
  }

  /** Takes from the cookie whatever storage has lost. If that fails, the next call tries again. */
  async recall() {
    if (!this.#needsRecall) return;
    const { id, api, peopleApi, preferences } = this.#services;
    const cookie = await peopleApi.recallGuest().catch(() => undefined);
    if (cookie === undefined || !this.#needsRecall) return;
    this.#needsRecall = false;
    const secret = this.#record?.secret ?? cookie?.secret ?? randomId(32);
    const saved = cookie ? this.#record?.saved : undefined;
    this.#keep({ secret, person: this.person, key: cookie?.key, saved });
    if (!cookie) return;
    if (cookie.name && !preferences.hasChosenName) preferences.name = cookie.name;
    preferences.color ??= cookie.color ?? undefined;
    if (api.key) return;
    api.key = cookie.key;
    replaceTabKey(id, api.key);
  }

  /** Leaves the line to the board while it opens. */
  saveSoon() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.save(), SAVE_DELAY_MS);
  }

  /** Brings the cookie up to date. It never rejects: the next connection tries again. */
  save() {
    this.#saving = this.#saving.then(() => this.#save()).catch(() => {});
    return this.#saving;
  }

  async #save() {
    const { id, api, store, peopleApi, preferences } = this.#services;
    if (store.account && api.key && !(await this.#roleOf(api.key))) {
      forgetKey(id, api.key);
      api.key = "";
    }
    // Another tab may have opened a stronger link since.
    const record = records.get(id) ?? this.#record;
    if (!record || (!api.key && (record.person || !record.key))) return;
    const { name, color = null } = preferences;
    const cookie = { key: await this.#strongerKey(record.key), secret: record.secret, name, color };
    // A cookie expires, so each day's first visit renews it.
    const saved = JSON.stringify([cookie.key, name, color, new Date().toDateString()]);
    if (saved === record.saved) return;
    const person = await peopleApi.rememberGuest(cookie);
    this.#keep({ secret: record.secret, person, key: cookie.key, saved });
  }

  /** @param {string} [other] */
  async #strongerKey(other) {
    const { key } = this.#services.api;
    if (!other || other === key || this.linkRole === "owner") return key;
    const [ours, theirs] = [this.linkRole, await this.#roleOf(other)];
    return theirs && (!ours || ROLES.indexOf(theirs) < ROLES.indexOf(ours)) ? other : key;
  }

  /** @param {string} key */
  async #roleOf(key) {
    if (!this.#roles.has(key)) {
      this.#roles.set(key, await this.#services.peopleApi.roleOfKey(key));
      this.changed.emit();
    }
    return this.#roles.get(key);
  }

  /** @param {GuestRecord} record */
  #keep(record) {
    this.#record = record;
    records.set(this.#services.id, record);
    this.changed.emit();
  }
}
