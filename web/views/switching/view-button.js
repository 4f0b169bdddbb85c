/** @import { ViewName } from "../../layout/views.js" */
/** @import { Page } from "../../page.js" */
/** @import { IconName } from "../widgets/icons.js" */
import { SavedViews } from "../../actions/saved-views.js";
import { t } from "../../language/text.js";
import { parametersOf, VIEW_NAMES, viewIn } from "../../layout/views.js";
import { ChangeDetector } from "../../lib/change-detector.js";
import { fill, h, setAttribute } from "../../lib/dom.js";
import { titleOf } from "../../model/words.js";
import { openRenamer } from "../menus/renamer.js";
import { button, form, iconButton, labelled, submitButton } from "../widgets/controls.js";
import { icon } from "../widgets/icons.js";
import { Popover } from "../widgets/popover.js";

/** @typedef {Pick<Page, "actions" | "address" | "commands" | "drafts" | "messages" | "store">} ViewButtonNeeds */

/** @type {Record<ViewName, IconName>} */
const ICONS = { lists: "columns", lanes: "lanes", calendar: "calendar", table: "table" };
const LONGEST_NAME = 100;

/** Names the view in use, and offers the others and the saved ones: in its menu and in the palette. */
export class ViewButton {
  element = button("", () => this.#openMenu(), { look: "quiet view-button" });
  #services;
  #saved;
  #inputs = new ChangeDetector();

  /** @param {ViewButtonNeeds} services */
  constructor(services) {
    this.#services = services;
    this.#saved = new SavedViews(services);
    this.element.setAttribute("aria-haspopup", "dialog");
    services.actions.register(() => this.#actions());
  }

  draw() {
    const { address, store } = this.#services;
    if (!this.#inputs.changed(address.query, ...this.#saved.all.map((id) => store.tree.item(id))))
      return;
    const [view, saved] = [viewIn(address), this.#saved.current];
    const name = saved ? titleOf(store.tree, saved) : t(`view.name.${view}`);
    fill(this.element, icon(ICONS[view]), h("span", { dir: "auto" }, name), icon("down"));
    setAttribute(this.element, "aria-label", t("view.button", { name }));
  }

  #actions() {
    const { address, store } = this.#services;
    return [
      ...VIEW_NAMES.filter((name) => name !== viewIn(address)).map((name) => ({
        icon: ICONS[name],
        label: t(`view.show.${name}`),
        run: () => this.#show(name),
      })),
      ...this.#saved.all.map((id) => ({
        icon: /** @type {const} */ ("star"),
        label: t("view.showSaved", { title: titleOf(store.tree, id) }),
        run: () => this.#saved.show(id),
      })),
      store.canEdit && {
        icon: /** @type {const} */ ("plus"),
        label: t("view.save"),
        run: () => this.#askName(),
      },
    ];
  }

  /** @param {ViewName} name */
  #show(name) {
    const { address } = this.#services;
    if (name !== viewIn(address)) address.set(parametersOf(name), { isStep: true });
  }

  #openMenu() {
    const { address, store } = this.#services;
    const menu = new Popover(this.element, t("view.menu"));
    const { all } = this.#saved;
    menu.show(
      ...VIEW_NAMES.map((name) =>
        marked(
          menu.item(ICONS[name], t(`view.name.${name}`), () => this.#show(name)),
          name === viewIn(address),
        ),
      ),
      (all.length > 0 || store.canEdit) && h("hr"),
      all.length > 0 && h("h2", {}, t("view.saved")),
      ...all.map((id) => this.#savedRow(menu, id)),
      store.canEdit && menu.item("plus", t("view.save"), () => this.#askName()),
    );
  }

  /**
   * @param {Popover} menu
   * @param {string} id
   */
  #savedRow(menu, id) {
    const { tree, canEdit } = this.#services.store;
    const title = titleOf(tree, id);
    const remove = () => {
      menu.close();
      this.#saved.delete(id);
    };
    return h(
      "div",
      { class: "tag-row saved-view" },
      marked(
        menu.item("star", title, () => this.#saved.show(id)),
        id === this.#saved.current,
      ),
      canEdit &&
        iconButton("edit", t("view.rename", { title }), () =>
          openRenamer(this.#services, id, this.element),
        ),
      canEdit && iconButton("trash", t("view.delete", { title }), remove),
    );
  }

  #askName() {
    const popover = new Popover(this.element, t("view.save"));
    const name = h("input", {
      type: "text",
      required: true,
      pattern: ".*\\S.*",
      maxlength: LONGEST_NAME,
      dir: "auto",
    });
    const save = () => {
      popover.close();
      this.#saved.save(name.value.trim());
    };
    popover.show(
      form(
        "fields",
        save,
        labelled(t("common.name"), name),
        h("small", {}, t("view.saveHint")),
        h("div", { class: "actions" }, submitButton(t("common.save"))),
      ),
    );
  }
}

/**
 * @param {HTMLElement} item
 * @param {boolean} isCurrent
 */
function marked(item, isCurrent) {
  setAttribute(item, "aria-current", isCurrent && "true");
  if (isCurrent) item.append(icon("check"));
  return item;
}
