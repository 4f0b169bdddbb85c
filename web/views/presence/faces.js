/** @import { Page } from "../../page.js" */
/** @import { ProfileMenuNeeds } from "../menus/profile-menu.js" */
import { t } from "../../language/text.js";
import { ChangeDetector } from "../../lib/change-detector.js";
import { arrange, fill, h, setAttribute } from "../../lib/dom.js";
import { KeyedList } from "../../lib/keyed-list.js";
import { initials } from "../../lib/text.js";
import { openProfileMenu } from "../menus/profile-menu.js";

/**
 * @typedef {Pick<Page, "following" | "identity" | "presence" | "roster" | "store">
 *   & ProfileMenuNeeds} FacesNeeds
 */

const OTHERS_SHOWN = 4;
/** Here the board's title needs the room, so the others are only counted. */
const NARROW = matchMedia("(max-width: 520px)");

/** Who is here. Another person's face follows them, and one's own opens the settings. */
export class Faces {
  element = h("div", { class: "everyone" });
  #services;
  #own = h("button", { type: "button", class: "faces" });
  /** By peer. @type {KeyedList<string, HTMLButtonElement>} */
  #others = new KeyedList({
    create: (peer) =>
      h("button", { type: "button", on: { click: () => this.#services.following.toggle(peer) } }),
  });
  #inputs = new ChangeDetector();

  /** @param {FacesNeeds} services */
  constructor(services) {
    this.#services = services;
    this.#own.addEventListener("click", () => openProfileMenu(services, this.#own));
  }

  draw() {
    const { presence, store, identity, roster, following } = this.#services;
    /** @type {string[]} */
    const ids = [];
    for (const id of NARROW.matches ? [] : presence.peers.keys()) {
      if (id !== store.peer && ids.push(id) === OTHERS_SHOWN) break;
    }
    const peers = ids.flatMap((id) => presence.peers.get(id) ?? []);
    const { name } = identity;
    const [own, count] = [presence.peers.get(store.peer), Math.max(presence.peerCount, 1)];
    if (!this.#inputs.changed(name, store.hasAccounts, own, count, following.leader, ...peers))
      return;

    const buttons = this.#others.update(ids);
    buttons.forEach((button, index) => {
      const title = roster.nameOf(peers[index]);
      setAttribute(button, "aria-label", t("follow.start", { name: title }));
      setAttribute(button, "aria-pressed", String(following.leader === ids[index]));
      fill(button, face(peers[index].name, peers[index].color, title));
    });
    const rest = count - peers.length - 1;
    fill(
      this.#own,
      rest > 0 &&
        h("span", { class: "face rest", "data-initials": t("topBar.moreFaces", { count: rest }) }),
      face(name, own?.color ?? identity.color, name),
    );
    setAttribute(this.#own, "aria-label", t("topBar.faces", { name, count }));
    arrange(this.element, [...buttons, this.#own]);
  }
}

/**
 * @param {string} name
 * @param {number | undefined} color
 * @param {string} title
 */
function face(name, color, title) {
  return h("span", { class: "face", title, "data-color": color, "data-initials": initials(name) });
}
