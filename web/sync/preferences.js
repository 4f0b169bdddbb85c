import { Records } from "../lib/records.js";

/** How long a drag stays over a new place before the cards make room there, in milliseconds. */
export const CADENCES = { immediate: 0, fast: 150, slow: 500 };

/** @typedef {keyof typeof CADENCES} Cadence */

const ANIMALS = "Badger Crane Finch Fox Gecko Hare Heron Ibis Koala Lynx Marten Newt Otter Panda Puffin Raven Seal Tapir Wren Yak".split(" ");

/** What a person has chosen, for every board in this browser. */
export class Preferences {
  /** @type {Records<string>} */
  #records = new Records("preferences");
  #name = this.#records.get("name") ?? `Guest ${ANIMALS[Math.floor(Math.random() * ANIMALS.length)]}`;
  #cadence = this.#records.get("cadence") ?? "";

  constructor() {
    this.#records.set("name", this.#name);
  }

  get name() {
    return this.#name;
  }

  set name(name) {
    this.#name = name;
    this.#records.set("name", name);
  }

  /** @returns {Cadence} */
  get cadence() {
    return Object.hasOwn(CADENCES, this.#cadence) ? /** @type {Cadence} */ (this.#cadence) : "immediate";
  }

  set cadence(cadence) {
    this.#cadence = cadence;
    this.#records.set("cadence", cadence);
  }
}
