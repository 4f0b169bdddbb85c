/** @import { Tree } from "../../model/tree.js" */
/** @import { Moment } from "../../past/timeline.js" */
/** @import { PastFaceNeeds } from "./past-card.js" */
import { formatNumber, t } from "../../language/text.js";
import { arrange, fill, h, setAttribute, setText } from "../../lib/dom.js";
import { KeyedList } from "../../lib/keyed-list.js";
import { EASE_OUT, prefersReducedMotion } from "../../lib/motion.js";
import { BOARD } from "../../model/protocol.js";
import { titleOf } from "../../model/words.js";
import { PLAYBACK } from "../../past/timeline.js";
import { button } from "../widgets/controls.js";
import { pastFace } from "./past-card.js";

/** A list shows this many cards at first. Below them come some of those that have just changed. */
const CARDS_SHOWN = { first: 40, changed: 10, more: 200 };
const FLIGHT = { duration: PLAYBACK.frameMs * 0.9, easing: EASE_OUT };

/** The lists and cards of one moment. From one moment to the next, each card flies to its place. */
export class PastBoard {
  element = h("div", {
    class: "past-board",
    role: "group",
    tabindex: 0,
    "aria-label": t("past.board"),
  });
  #services;
  /** @type {Moment | undefined} */
  #moment;
  /** @type {KeyedList<string, ReturnType<typeof makeList>>} */
  #lists = new KeyedList({ create: (id) => makeList(id, () => this.#showMore(id)) });
  /** @type {KeyedList<string, {element: HTMLButtonElement, looks: string}>} */
  #cards;
  /** @type {Map<string, number>} */
  #limits = new Map();
  #empty = h("p", { class: "history-note" }, t("past.noLists"));

  /**
   * @param {PastFaceNeeds} services
   * @param {(card: string) => void} onOpen
   */
  constructor(services, onOpen) {
    this.#services = services;
    this.#cards = new KeyedList({
      create: (id) => {
        const on = { click: () => onOpen(id) };
        const element = h("button", { type: "button", class: "card", "data-past-item": id, on });
        return { element, looks: "" };
      },
    });
  }

  /** @param {Moment} moment */
  show(moment) {
    const [before, { tree }] = [this.#moment?.tree, moment];
    this.#moment = moment;
    const boxes = new Map([...this.#cards].map(({ element }) => [element, boxOf(element)]));
    /** @param {string} id */
    const isChanged = (id) => before !== undefined && differs(before, tree, id);
    const lists = tree.children(BOARD).map((id) => {
      const all = tree.children(id).filter((card) => tree.item(card)?.kind === "card");
      const limit = this.#limits.get(id) ?? CARDS_SHOWN.first;
      const changed = all.slice(limit).filter(isChanged).slice(0, CARDS_SHOWN.changed);
      return { id, total: all.length, cards: [...all.slice(0, limit), ...changed] };
    });
    const ids = lists.flatMap(({ cards }) => cards);
    for (const [index, card] of this.#cards.update(ids).entries()) {
      this.#drawCard(card, moment, ids[index]);
      setAttribute(card.element, "data-differs", isChanged(ids[index]));
    }
    const views = this.#lists.update(lists.map(({ id }) => id));
    for (const [index, { id, total, cards }] of lists.entries()) {
      const elements = cards.flatMap((card) => this.#cards.get(card)?.element ?? []);
      views[index].show(titleOf(tree, id), elements, total);
    }
    arrange(this.element, views.length > 0 ? views.map(({ element }) => element) : [this.#empty]);
    if (before && !prefersReducedMotion()) this.#fly(boxes);
  }

  /**
   * @param {{element: HTMLElement, looks: string}} card
   * @param {Moment} moment
   * @param {string} id
   */
  #drawCard(card, moment, id) {
    const { tree } = moment;
    const item = tree.item(id);
    const related = [id, ...tree.children(id), ...(item?.labels ?? []), ...(item?.assignees ?? [])];
    const looks = JSON.stringify([
      item?.due && moment.time,
      ...related.map((other) => [tree.item(other), other === id || tree.parent(other)]),
    ]);
    if (looks === card.looks) return;
    card.looks = looks;
    setAttribute(card.element, "data-done", item?.done);
    fill(card.element, pastFace(this.#services, moment, id));
  }

  /** @param {Map<HTMLElement, DOMRect>} boxes Where each card was on the screen. */
  #fly(boxes) {
    const elements = [...this.#cards].map(({ element }) => element);
    for (const animation of this.element.getAnimations({ subtree: true })) animation.cancel();
    const flights = elements.map((element) => ({
      element,
      from: boxes.get(element),
      to: boxOf(element),
    }));
    for (const { element, from, to } of flights) {
      if (!isInSight(to) && !(from && isInSight(from))) continue;
      if (!from) element.animate({ opacity: [0, 1], scale: [0.9, 1] }, FLIGHT);
      else if (from.x !== to.x || from.y !== to.y)
        element.animate({ translate: [`${from.x - to.x}px ${from.y - to.y}px`, "0 0"] }, FLIGHT);
    }
  }

  /** @param {string} list */
  #showMore(list) {
    this.#limits.set(list, (this.#limits.get(list) ?? CARDS_SHOWN.first) + CARDS_SHOWN.more);
    if (this.#moment) this.show(this.#moment);
  }
}

/**
 * @param {string} id
 * @param {() => void} onMore
 */
function makeList(id, onMore) {
  const [heading, count] = [h("h3", { dir: "auto" }), h("span", { class: "list-count" })];
  const body = h("div", { class: "past-cards" });
  const more = button("", onMore, { look: "quiet" });
  return {
    element: h(
      "div",
      { class: "past-list", "data-past-item": id },
      h("div", { class: "past-heading" }, heading, count),
      body,
      more,
    ),
    /** @type {(title: string, cards: HTMLElement[], total: number) => void} */
    show(title, cards, total) {
      setText(heading, title);
      setText(count, formatNumber(total));
      arrange(body, cards);
      more.hidden = cards.length === total;
      setText(more, t("past.more", { count: Math.min(total - cards.length, CARDS_SHOWN.more) }));
    },
  };
}

/**
 * @param {Tree} one
 * @param {Tree} other
 * @param {string} id
 */
function differs(one, other, id) {
  if (one.parent(id) !== other.parent(id)) return true;
  // Members may come in any order.
  const [a, b] = [one, other].map((tree) =>
    JSON.stringify(Object.entries(tree.item(id) ?? {}).sort()),
  );
  return a !== b;
}

/** @param {HTMLElement} element */
function boxOf(element) {
  return element.getBoundingClientRect();
}

/** @param {DOMRect} box */
function isInSight({ top, bottom, left, right }) {
  return bottom > 0 && top < innerHeight && right > 0 && left < innerWidth;
}
