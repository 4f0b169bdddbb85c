/** @import { Page } from "../../page.js" */
import { t } from "../../language/text.js";
import { h, setAttribute, setText } from "../../lib/dom.js";
import { iconButton } from "../widgets/controls.js";

/** Frames the board in the colour of whoever this person follows, or says that they are followed. */
export class FollowingFrame {
  #services;
  #text = h("span");
  #stop;

  /** @param {Pick<Page, "following" | "presence" | "roster">} services */
  constructor(services) {
    this.#services = services;
    this.#stop = iconButton("close", t("follow.stop"), () => services.following.stop());
    this.element = h(
      "div",
      { class: "following", role: "status", hidden: true },
      h("div", {}, this.#text, this.#stop),
    );
  }

  draw() {
    const { following, presence, roster } = this.#services;
    const leader = presence.peers.get(following.leader ?? "");
    const count = following.followerCount;
    setAttribute(this.element, "hidden", !leader && count === 0);
    setAttribute(this.element, "data-color", leader?.color);
    setAttribute(this.#stop, "hidden", !leader);
    if (leader) setText(this.#text, t("follow.following", { name: roster.nameOf(leader) }));
    else if (count > 0) {
      // Of a crowd, the server sends only some.
      const isAll = presence.peerCount === presence.peers.size;
      setText(this.#text, t(isAll ? "follow.followers" : "follow.someFollowers", { count }));
    }
  }
}
