/** @import { Item, Peer } from "../model/protocol.js" */
/** @import { Page } from "../page.js" */
/** @import { Member } from "./people-api.js" */
import { t } from "../language/text.js";
import { ChangeDetector } from "../lib/change-detector.js";
import { Signal } from "../lib/signal.js";
import { accountOf, isGuest, PERSON_COLORS } from "../model/people.js";
import { PEOPLE } from "../model/protocol.js";

/** @typedef {Item & {isGuest?: boolean}} Tag */

/** The accounts behind a board's people: their handles and colours, and who is only a guest. */
export class Roster {
  /** A new array after every change. @type {Member[]} */
  members = [];
  changed = new Signal();
  #services;
  #inputs = new ChangeDetector();
  #hasFailed = false;

  /** @param {Pick<Page, "connection" | "peopleApi" | "presence" | "store">} services */
  constructor(services) {
    this.#services = services;
    const { store, presence, connection } = services;
    const refresh = () => this.refresh().catch(() => {});
    store.changed.on(() => {
      if (!store.hasAccounts) return;
      const people = store.tree.children(PEOPLE).filter(accountOf);
      if (people.length > 0 && this.#inputs.changed(people.join())) refresh();
    });
    connection.changed.on(() => this.#hasFailed && connection.reachesServer && refresh());
    presence.peersChanged.on(() => this.#followColors());
  }

  async refresh() {
    this.#hasFailed = true;
    const sharing = await this.#services.peopleApi.sharing();
    this.#hasFailed = false;
    this.members = sharing.members;
    this.changed.emit();
    return sharing;
  }

  /**
   * A label or a person, as it is to be shown.
   * @param {string} id
   * @returns {Tag | undefined}
   */
  tag(id) {
    const { tree, hasAccounts } = this.#services.store;
    const item = tree.item(id);
    if (item?.kind !== "person" || !hasAccounts) return item;
    return { ...item, color: this.colorOf(accountOf(id)) ?? item.color, isGuest: isGuest(id) };
  }

  /** @param {string | undefined} account */
  colorOf(account) {
    const member = this.members.find(({ id }) => id === account);
    return member && PERSON_COLORS[member.color];
  }

  /**
   * A guest can take any name, so beside accounts it is marked as a guest's.
   * @param {Pick<Peer, "name" | "account">} peer
   */
  nameOf({ name, account }) {
    return account || !this.#services.store.hasAccounts ? name : t("people.guestName", { name });
  }

  /** Someone who chooses another colour joins again in it. */
  #followColors() {
    const peers = [...this.#services.presence.peers.values()];
    const colors = new Map(peers.map(({ account, color }) => [account, color]));
    if (this.members.every(({ id, color }) => (colors.get(id) ?? color) === color)) return;
    this.members = this.members.map((one) => ({ ...one, color: colors.get(one.id) ?? one.color }));
    this.changed.emit();
  }
}
