/** @import { Connection } from "../sync/connection.js" */
/** @import { Preferences } from "../sync/preferences.js" */
/** @import { Store } from "../sync/store.js" */
/** @import { Commands } from "./commands.js" */
import { fold } from "../lib/text.js";
import { TAG_COLORS } from "../model/cards.js";
import { PEOPLE } from "../model/protocol.js";

/** Who uses this browser: the name that others see, and which of the board's people that is. */
export class Identity {
  #services;

  /** @param {{id: string, store: Store, connection: Connection, commands: Commands, preferences: Preferences}} services */
  constructor(services) {
    this.#services = services;
  }

  /** The person that was chosen, or else the one with this name. */
  get person() {
    const { id, store, preferences } = this.#services;
    const people = store.tree.children(PEOPLE);
    const name = fold(preferences.name);
    return (
      people.find((person) => person === preferences.personOn(id)) ??
      people.find((person) => fold(store.tree.item(person)?.title ?? "") === name)
    );
  }

  /** @param {string} name */
  rename(name) {
    this.#services.preferences.name = name;
    this.#services.connection.send({ type: "rename", name });
  }

  /** @param {string} person */
  choose(person) {
    this.#services.preferences.setPersonOn(this.#services.id, person);
  }

  /**
   * Assigns a card to this browser's person, who joins the board's people if need be.
   * @param {string} card
   */
  toggleAssignment(card) {
    const { store, commands, preferences } = this.#services;
    const color = TAG_COLORS[store.tree.children(PEOPLE).length % TAG_COLORS.length];
    const person =
      this.person ??
      commands.create({ kind: "person", title: preferences.name, color }, { in: PEOPLE });
    this.choose(person);
    commands.toggleMember(card, "assignees", person);
  }
}
