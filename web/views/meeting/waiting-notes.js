/** @import { Note } from "../../meeting/private-notes.js" */
/** @import { Page } from "../../page.js" */
import { t } from "../../language/text.js";
import { ChangeDetector } from "../../lib/change-detector.js";
import { arrange, fill, h } from "../../lib/dom.js";
import { KeyedList } from "../../lib/keyed-list.js";
import { iconButton } from "../widgets/controls.js";
import { icon } from "../widgets/icons.js";
import { TextArea } from "../widgets/text-area.js";

/** @typedef {Pick<Page, "presence" | "privateNotes" | "roster" | "store">} WaitingNotesNeeds */

const NAMES_SHOWN = 3;

/** The private notes that wait for a list: one's own in full, and other people's as a number. */
export class WaitingNotes {
  #services;
  #list;
  #others = h("div", { class: "others-notes" });
  #own = h("div", { class: "own-notes", role: "group", "aria-label": t("notes.own") });
  element = h("div", { class: "waiting-notes", hidden: true }, this.#others, this.#own);
  /** @type {KeyedList<Note, {element: HTMLDivElement, area: TextArea}>} */
  #rows = new KeyedList({ key: ({ id }) => id, create: (note) => this.#createRow(note) });
  #inputs = new ChangeDetector();

  /**
   * @param {WaitingNotesNeeds} services
   * @param {string} list
   */
  constructor(services, list) {
    this.#services = services;
    this.#list = list;
  }

  update() {
    const { privateNotes, presence } = this.#services;
    if (!this.#inputs.changed(privateNotes.all, presence.writers(this.#list))) return;
    const notes = privateNotes.all.filter(({ list }) => list === this.#list);
    const hasGrown = notes.length > this.#own.childElementCount;
    const rows = this.#rows.update(notes);
    rows.forEach(({ area }, index) => {
      area.value = notes[index].title;
    });
    arrange(
      this.#own,
      rows.map(({ element }) => element),
    );
    this.#own.hidden = notes.length === 0;
    this.#drawOthers();
    this.element.hidden = this.#own.hidden && this.#others.hidden;
    if (hasGrown) this.#own.scrollTop = this.#own.scrollHeight;
  }

  #drawOthers() {
    const { presence, roster, store } = this.#services;
    // Each tab of one browser reports the same notes, so they are counted by name.
    const counts = new Map();
    for (const id of presence.writers(this.#list)) {
      const peer = presence.peers.get(id);
      if (peer) counts.set(roster.nameOf(peer), presence.statuses.get(id)?.notes?.[this.#list]);
    }
    const own = presence.peers.get(store.peer);
    if (own) counts.delete(roster.nameOf(own));
    const count = [...counts.values()].reduce((sum, notes) => sum + notes, 0);
    const text =
      counts.size > NAMES_SHOWN
        ? t("notes.waitingByMany", { count })
        : t("notes.waiting", { count, names: [...counts.keys()] });
    this.#others.hidden = count === 0;
    fill(this.#others, icon("lock"), h("span", {}, text));
  }

  /** @param {Note} note */
  #createRow(note) {
    const { privateNotes } = this.#services;
    const leave = () => area.input.blur();
    const area = new TextArea({
      label: t("notes.field"),
      look: "plain",
      onSubmit: leave,
      onCancel: leave,
    });
    const current = () => ({ ...note, title: area.value });
    area.input.addEventListener("input", () => privateNotes.put(current()));
    const discard = iconButton("close", t("notes.discard"), () => privateNotes.discard(current()));
    return { area, element: h("div", { class: "private-note" }, area.element, discard) };
  }
}
