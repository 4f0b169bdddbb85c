/** @import { Place } from "../../layout/layout.js" */
/** @import { Page } from "../../page.js" */
import { Draft } from "../../drafts/draft.js";
import { t } from "../../language/text.js";
import { ChangeDetector } from "../../lib/change-detector.js";
import { randomId } from "../../lib/ids.js";
import { firstOpenList } from "../../model/places.js";
import { iconButton } from "../widgets/controls.js";
import { Popover } from "../widgets/popover.js";
import { TextArea } from "../widgets/text-area.js";

/** @typedef {Pick<Page, "commands" | "drafts" | "frames" | "locator" | "store">} QuickAddNeeds */

/**
 * The button that adds cards to a lane, a day or a part of the table. There are too many of these
 * to be tab stops, and N presses the one beside the focus.
 * @param {QuickAddNeeds} services
 * @param {() => Place | undefined} place
 */
export function quickAddButton(services, place) {
  const element = iconButton("plus", "", () => openQuickAdd(services, place() ?? {}, element));
  const inputs = new ChangeDetector();
  element.classList.add("composer-opener", "quick-add");
  element.tabIndex = -1;
  return {
    element,
    /** @type {(name: string, isShown: boolean) => void} */
    draw(name, isShown) {
      if (!inputs.changed(name, isShown)) return;
      element.hidden = !isShown;
      element.title = t("view.addTo", { place: name });
      element.setAttribute("aria-label", element.title);
    },
  };
}

/**
 * Adds a card for each line, as a drop in the place would, and stays open for the next.
 * @param {QuickAddNeeds} services
 * @param {Place} place
 * @param {HTMLElement} anchor
 */
export function openQuickAdd({ commands, drafts, frames, locator, store }, { to, editOf }, anchor) {
  const list = to?.in ?? firstOpenList(store.tree);
  if (!list) return;
  const popover = new Popover(anchor, anchor.getAttribute("aria-label") ?? t("composer.card.open"));
  const draft = new Draft(drafts, { kind: "new", item: list });
  const submit = () => {
    const titles = area.value.split("\n").flatMap((line) => line.trim() || []);
    const items = titles.map((title) => ({ new: randomId(), fields: { kind: "card", title } }));
    area.value = "";
    draft.clear();
    if (items.length === 0) return popover.close();
    commands.drop(items, { in: list }, editOf?.({ kind: "card" }));
    frames.flush();
    locator.reveal(items[items.length - 1].new);
  };
  const area = new TextArea({
    label: t("composer.card.label"),
    placeholder: t("composer.card.placeholder"),
    onSubmit: submit,
  });
  area.value = draft.resume()?.text ?? "";
  area.input.addEventListener("input", () => draft.write(area.value));
  popover.closed.on(() => draft.close());
  popover.show(area.element);
}
