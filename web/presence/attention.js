/** @import { Page } from "../page.js" */
import { throttle } from "../lib/throttle.js";

/** @typedef {Pick<Page, "connection" | "following" | "frames" | "layout" | "locator">} AttentionNeeds */

const INTERVAL_MS = 250;
/** A view that shows more counts as the whole board, which keeps `hello` small. */
const MOST_LISTS = 32;

/** Tells the server what this page can show, so that on a crowded board it is sent only that. */
export class Attention {
  #services;
  #sent = "";

  /** @param {AttentionNeeds} services */
  constructor(services) {
    this.#services = services;
    const send = () => this.#send();
    // A hidden tab draws no frames, and one that comes back should not wait for any.
    document.addEventListener("visibilitychange", send);
    services.connection.changed.on(send);
    services.following.changed.on(send);
    // After the frame, when measuring the lists forces no layout.
    services.frames.draw.on(throttle(INTERVAL_MS, () => setTimeout(send)));
  }

  /** What `hello` says, and so what later changes are compared with. */
  forHello() {
    const attention = this.#read();
    this.#sent = JSON.stringify(attention);
    return attention;
  }

  #send() {
    const { connection } = this.#services;
    if (!connection.isOnline) return;
    const attention = this.#read();
    const text = JSON.stringify(attention);
    if (text !== this.#sent) connection.send({ type: "attention", ...attention });
    this.#sent = text;
  }

  #read() {
    if (document.hidden) return { visible: false };
    return { visible: true, lists: this.#listsInView(), follow: this.#services.following.leader };
  }

  /** Nothing for a view such as the calendar, whose cells hold cards of any list. */
  #listsInView() {
    const { layout, locator } = this.#services;
    const lists = new Set();
    for (const { key, drop } of layout.cells.ofCards) {
      if (!drop.to) return undefined;
      const box = locator.view(key)?.element.getBoundingClientRect();
      if (box && box.right > 0 && box.left < innerWidth) lists.add(drop.to.in);
    }
    return lists.size > 0 && lists.size <= MOST_LISTS ? [...lists] : undefined;
  }
}
