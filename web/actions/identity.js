/** @import { Page } from "../page.js" */
/** @import { Ids } from "./commands.js" */
import { t } from "../language/text.js";
import { randomId } from "../lib/ids.js";
import { fold } from "../lib/text.js";
import { accountOf, isGuest, PERSON_COLORS, peerColorOf } from "../model/people.js";
import { PEOPLE } from "../model/protocol.js";
import { explain } from "../sync/http.js";

/**
 * @typedef {Pick<Page, "commands" | "connection" | "guest" | "id" | "messages" | "peopleApi"
 *   | "preferences" | "store">} IdentityNeeds
 */

/** Who uses this browser: the name and colour that others see, and which of the board's people that is. */
export class Identity {
  #services;

  /** @param {IdentityNeeds} services */
  constructor(services) {
    this.#services = services;
  }

  get name() {
    return this.#services.store.account?.name ?? this.#services.preferences.name;
  }

  /** Absent until the server has given a new guest one. @returns {number | undefined} */
  get color() {
    const { store, preferences } = this.#services;
    const person = store.tree.item(this.person ?? "");
    return store.account?.color ?? peerColorOf(person?.color) ?? preferences.color;
  }

  /** An account's own person. For a guest, the one chosen, or their own, or one with their name. */
  get person() {
    const { id, store, preferences, guest } = this.#services;
    const { account, tree } = store;
    const people = tree.children(PEOPLE);
    if (account) return people.findLast((person) => accountOf(person) === account.id);
    const others = people.filter((person) => !accountOf(person));
    const name = fold(preferences.name);
    return (
      others.find((person) => person === preferences.personOn(id)) ??
      others.find((person) => person === guest.person) ??
      others.find((person) => fold(tree.item(person)?.title ?? "") === name)
    );
  }

  /** @param {string} name */
  rename(name) {
    const { preferences, connection, guest, messages } = this.#services;
    this.carryName();
    preferences.name = name;
    connection.send({ type: "rename", name });
    this.carryName();
    guest.save();
    messages.withdraw("name");
  }

  /** Gives a guest's person the name that they have chosen since, here or on another board. */
  carryName() {
    const { id, store, preferences, guest } = this.#services;
    const [person, title, before] = [this.person, preferences.name, preferences.nameOn(id)];
    if (store.account || !store.canEdit || !person) return;
    // Another guest may merely have the same name.
    if (isGuest(person) && ![guest.person, preferences.personOn(id)].includes(person)) return;
    if (before === title) return;
    this.choose(person);
    if (before !== undefined && store.tree.item(person)?.title === before)
      store.submit({ kind: "edit", item: person, fields: { title } });
  }

  /** @param {string} person */
  choose(person) {
    this.#services.preferences.setPersonOn(this.#services.id, person);
  }

  /** This browser's person, who joins the board's people if need be. */
  async ensurePerson() {
    const { store, peopleApi } = this.#services;
    const person = this.person ?? (await (store.account ? peopleApi.join() : this.#addGuest()));
    if (!store.account) this.choose(person);
    return person;
  }

  /**
   * Assigns cards to this browser's person.
   * @param {Ids} cards
   */
  async toggleAssignment(cards) {
    const { commands, messages } = this.#services;
    try {
      commands.toggleMember(cards, "assignees", await this.ensurePerson());
    } catch (error) {
      messages.show({ text: explain(error), isProblem: true, topic: "assign" });
    }
  }

  /**
   * Asks for another person's cards for the account.
   * @param {{secret: string} | {person: string}} claim
   * @param {string} name That person's.
   */
  async claim(claim, name) {
    const { peopleApi, messages } = this.#services;
    try {
      const isDone = await peopleApi.claim(claim);
      messages.show({ text: isDone ? t("people.claimed", { name }) : t("people.claimSent") });
    } catch (error) {
      messages.show({ text: explain(error), isProblem: true, topic: "assign" });
    }
  }

  async #addGuest() {
    const { id, store, commands, connection, preferences, guest } = this.#services;
    if (!guest.person && connection.reachesServer) await guest.save();
    if (this.person) return this.person;
    const own = guest.person;
    if (own && store.tree.item(own)) {
      commands.drop([{ move: own }], { in: PEOPLE });
      return own;
    }
    // An id that was used here and is gone has been deleted for good, and cannot be used again.
    const person = own && !preferences.personOn(id) ? own : `guest-${randomId()}`;
    preferences.color ??= Math.floor(Math.random() * PERSON_COLORS.length);
    const color = PERSON_COLORS[preferences.color];
    const fields = { kind: "person", title: preferences.name, color };
    commands.drop([{ new: person, fields }], { in: PEOPLE });
    return person;
  }
}
