import { t } from "../language/text.js";
import { Records } from "../lib/records.js";

/** How long a drag stays over a new place before the cards make room there, in milliseconds. */
export const CADENCES = { immediate: 0, fast: 150, slow: 500 };
export const THEMES = /** @type {const} */ (["system", "light", "dark"]);

/** @typedef {keyof typeof CADENCES} Cadence */

/** What a person has chosen, for every board in this browser. */
export class Preferences {
  /** @type {Records<string>} */
  #records = new Records("preferences");
  /** A copy in memory, so that choices still work when storage is turned off. */
  #values = new Map(this.#records.entries());

  constructor() {
    if (this.name) return;
    const names = t("guest.names").split("|");
    this.name = names[Math.floor(Math.random() * names.length)];
  }

  get name() {
    return this.#values.get("name") ?? "";
  }

  set name(name) {
    this.#set("name", name);
  }

  get hasChosenName() {
    return !t("guest.names").split("|").includes(this.name);
  }

  /** A guest's colour in presence. @returns {number | undefined} */
  get color() {
    const chosen = this.#values.get("color");
    return chosen ? Number(chosen) : undefined;
  }

  set color(color) {
    this.#set("color", String(color ?? ""));
  }

  /** @param {string} offer */
  hasDeclined(offer) {
    return this.#values.has(`declined:${offer}`);
  }

  /** @param {string} offer */
  decline(offer) {
    this.#set(`declined:${offer}`, "yes");
  }

  /** @returns {Cadence} */
  get cadence() {
    const chosen = this.#values.get("cadence") ?? "";
    return Object.hasOwn(CADENCES, chosen) ? /** @type {Cadence} */ (chosen) : "immediate";
  }

  /** @param {string} cadence */
  set cadence(cadence) {
    this.#set("cadence", cadence);
  }

  get showsOwnPointer() {
    return this.#values.get("ownPointer") !== "hidden";
  }

  set showsOwnPointer(isShown) {
    this.#set("ownPointer", isShown ? "shown" : "hidden");
  }

  /** Other people's. */
  get showsPointers() {
    return this.#values.get("pointers") !== "hidden";
  }

  set showsPointers(areShown) {
    this.#set("pointers", areShown ? "shown" : "hidden");
  }

  /** @param {string} board */
  writesInPrivate(board) {
    return this.#values.get(`private:${board}`) === "yes";
  }

  /**
   * @param {string} board
   * @param {boolean} isOn
   */
  setWritesInPrivate(board, isOn) {
    this.#set(`private:${board}`, isOn ? "yes" : "");
  }

  get theme() {
    return this.#values.get("theme") ?? "system";
  }

  set theme(theme) {
    this.#set("theme", theme);
  }

  /**
   * Which of a board's people uses this browser.
   * @param {string} board
   */
  personOn(board) {
    return this.#values.get(`person:${board}`);
  }

  /**
   * @param {string} board
   * @param {string} person
   */
  setPersonOn(board, person) {
    this.#set(`person:${board}`, person);
    this.#set(`name:${board}`, this.name);
  }

  /**
   * The name that this browser had when it last chose its person there.
   * @param {string} board
   */
  nameOn(board) {
    return this.#values.get(`name:${board}`);
  }

  /**
   * @param {string} name
   * @param {string} value
   */
  #set(name, value) {
    this.#values.set(name, value);
    this.#records.set(name, value);
  }
}
