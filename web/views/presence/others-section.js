/** @import { Page } from "../../page.js" */
/** @import { Popover } from "../widgets/popover.js" */
import { t } from "../../language/text.js";
import { h } from "../../lib/dom.js";
import { checkbox } from "../widgets/controls.js";

/**
 * @typedef {Pick<Page, "following" | "frames" | "preferences" | "presence" | "roster" | "store">}
 *   OthersSectionNeeds
 */

const NAMES_LISTED = 50;

/**
 * The part of the profile menu that is about other people: pointers, and whom to follow.
 * @param {OthersSectionNeeds} services
 * @param {Popover} popover
 */
export function othersSection(services, popover) {
  const { presence, store, preferences, roster, following, frames } = services;
  const pointers = [
    checkbox(t("presence.showOwnPointer"), preferences.showsOwnPointer, (isOn) => {
      preferences.showsOwnPointer = isOn;
    }),
    checkbox(t("presence.showPointers"), preferences.showsPointers, (isOn) => {
      preferences.showsPointers = isOn;
      frames.request();
    }),
  ];
  const others = [...presence.peers].filter(([id]) => id !== store.peer).slice(0, NAMES_LISTED);
  if (others.length === 0) return pointers;

  const names = others.map(([id, peer]) => {
    const name = roster.nameOf(peer);
    const click = () => {
      popover.close();
      following.start(id);
    };
    const title = t("follow.start", { name });
    return h(
      "button",
      { type: "button", title, "aria-label": title, on: { click } },
      h("span", { class: "name-tag", "data-color": peer.color }, name),
    );
  });
  const count = presence.peerCount - 1;
  const rest = count > names.length && t("holders.more", { count: count - names.length });
  return [
    ...pointers,
    h("hr"),
    h("h2", {}, t("profile.others", { count })),
    h("div", { class: "names" }, ...names, rest && h("span", { class: "hint" }, rest)),
    store.canEdit && popover.item("pointer", t("follow.invite"), () => following.invite()),
  ];
}
