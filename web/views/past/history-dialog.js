/** @import { Page } from "../../page.js" */
/** @import { Extent } from "../../sync/past-api.js" */
/** @import { ChartsViewNeeds } from "./charts-view.js" */
/** @import { PastViewNeeds } from "./past-view.js" */
import { t } from "../../language/text.js";
import { fill, h, setAttribute } from "../../lib/dom.js";
import { explain } from "../../sync/http.js";
import { PastApi } from "../../sync/past-api.js";
import { button, iconButton } from "../widgets/controls.js";
import { openModal } from "../widgets/modal.js";
import { ChartsView } from "./charts-view.js";
import { openPastSettings } from "./past-settings.js";
import { PastView } from "./past-view.js";

/** @typedef {Pick<Page, "connection"> & ChartsViewNeeds & PastViewNeeds} HistoryDialogNeeds */
/** @typedef {"past" | "charts"} Tab */

/** The board's past and its charts, over the whole window. The live board goes on behind it. */
export class HistoryDialog {
  #services;
  #api;
  #dialog;
  #body = h("div", { class: "history-body" });
  #tabs;
  #tab;
  /** @type {{element: HTMLElement, dispose: () => void} | undefined} */
  #view;
  #loads = 0;

  /**
   * @param {HistoryDialogNeeds} services
   * @param {Tab} tab
   */
  constructor(services, tab) {
    this.#services = services;
    this.#api = new PastApi(services.api);
    this.#tab = tab;
    this.#tabs = {
      past: button(t("past.open"), () => this.#show("past"), { look: "quiet" }),
      charts: button(t("past.openCharts"), () => this.#show("charts"), { look: "quiet" }),
    };
    const settings = () => openPastSettings(this.#api, () => this.#show(this.#tab));
    this.#dialog = openModal(t("past.title"), this.#body);
    this.#dialog.classList.add("history");
    this.#dialog.querySelector("h2")?.classList.add("unseen");
    this.#dialog
      .querySelector("h2")
      ?.after(
        h("div", { class: "segments" }, ...Object.values(this.#tabs)),
        services.store.role === "owner" ? iconButton("lock", t("past.settings"), settings) : "",
      );
    const stopWatching = services.connection.changed.on(() => {
      if (services.connection.state === "denied") this.#dialog.close();
    });
    this.#dialog.addEventListener("close", () => {
      stopWatching();
      this.#clear();
    });
    this.#tabs[tab].focus();
    this.#show(tab);
  }

  /** @param {Tab} tab */
  async #show(tab) {
    this.#tab = tab;
    for (const [name, element] of Object.entries(this.#tabs))
      setAttribute(element, "aria-pressed", String(name === tab));
    const load = this.#clear();
    this.#say(t("past.loading"));
    try {
      const extent = await this.#api.extent();
      if (load === this.#loads) this.#open(tab, extent);
    } catch (error) {
      const retry = button(t("past.retry"), () => this.#show(tab));
      if (load === this.#loads) this.#say(explain(error), retry);
    }
  }

  /**
   * @param {Tab} tab
   * @param {Extent} extent
   */
  #open(tab, extent) {
    if (!this.#services.store.canEdit && !extent.viewers) return this.#say(t("past.forEditors"));
    const context = { api: this.#api, extent, close: () => this.#dialog.close() };
    this.#view = new (tab === "past" ? PastView : ChartsView)(this.#services, context);
    fill(this.#body, this.#view.element);
  }

  /**
   * @param {string} text
   * @param {HTMLElement} [action]
   */
  #say(text, action) {
    fill(this.#body, h("div", { class: "history-note", role: "status" }, h("p", {}, text), action));
  }

  #clear() {
    this.#view?.dispose();
    this.#view = undefined;
    return ++this.#loads;
  }
}

/** @typedef {{api: PastApi, extent: Extent, close: () => void}} HistoryContext */
