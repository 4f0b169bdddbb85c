/** @import { Arrangement } from "../../layout/layout.js" */
/** @import { ViewName } from "../../layout/views.js" */
/** @import { Page } from "../../page.js" */
/** @import { Spot } from "../cells/locator.js" */
import { t } from "../../language/text.js";
import { viewIn } from "../../layout/views.js";
import { setAttribute } from "../../lib/dom.js";
import { BOARD } from "../../model/protocol.js";

/**
 * A way to show the board's cards other than in lists.
 * @typedef {object} View
 * @property {HTMLElement} element
 * @property {Arrangement} arrangement The same function until the view's settings change.
 * @property {() => void} draw
 * @property {() => void} dispose
 * @property {(cell?: string) => Spot | undefined} [standIn] See `Locator`.
 */

/** @type {Record<Exclude<ViewName, "lists">, () => Promise<new (page: Page) => View>>} */
const LOADERS = {
  lanes: async () => (await import("../lanes/lanes-view.js")).LanesView,
  calendar: async () => (await import("../calendar/calendar-view.js")).CalendarView,
  table: async () => (await import("../table/table-view.js")).TableView,
};

/** Shows the view that the address names in place of the lists. It loads each at its first use. */
export class ViewSwitcher {
  #page;
  #lists;
  /** @type {ViewName} */
  #name = "lists";
  /** @type {View | undefined} */
  #view;
  /** Whether the page was opened at a view that is still on its way. */
  #isAwaited;

  /**
   * @param {Page} page
   * @param {HTMLElement} lists The element of the lists, which also shows a board that has none.
   */
  constructor(page, lists) {
    this.#page = page;
    this.#lists = lists;
    this.#isAwaited = viewIn(page.address) !== "lists";
    page.address.changed.on(() => this.#follow());
    this.#follow();
  }

  draw() {
    const { store } = this.#page;
    const isShown = (this.#view || this.#isAwaited) && store.tree.children(BOARD).length > 0;
    this.#arrange();
    setAttribute(this.#lists, "hidden", Boolean(isShown));
    if (!this.#view) return;
    setAttribute(this.#view.element, "hidden", !isShown);
    this.#view.draw();
  }

  /** The last view stays until the next has been loaded. */
  async #follow() {
    const { address, messages } = this.#page;
    const name = viewIn(address);
    if (name === this.#name) return this.#arrange();
    this.#name = name;
    if (name === "lists") return this.#show(undefined);
    const View = await LOADERS[name]().catch(() => undefined);
    if (name !== this.#name) return;
    if (View) return this.#show(View);
    messages.show({ text: t("view.notLoaded"), isProblem: true, topic: "view" });
    address.set({ view: undefined });
  }

  /** @param {(new (page: Page) => View) | undefined} View */
  #show(View) {
    const { frames, locator } = this.#page;
    this.#view?.dispose();
    this.#view?.element.remove();
    const view = View && new View(this.#page);
    [this.#view, this.#isAwaited] = [view, false];
    if (view) this.#lists.after(view.element);
    locator.standIn = view?.standIn;
    this.#arrange();
    frames.request();
  }

  #arrange() {
    this.#page.layout.arrange =
      this.#view?.arrangement ?? (this.#isAwaited ? arrangeNothing : undefined);
  }
}

/** @type {Arrangement} */
function arrangeNothing() {
  return [];
}
