/** @import { Ids } from "../../actions/commands.js" */
/** @import { Page } from "../../page.js" */

import { t } from "../../language/text.js";
import { h } from "../../lib/dom.js";
import { dayAfter, joinDue, splitDue } from "../../model/dates.js";
import { button, form, labelled, submitButton } from "../widgets/controls.js";
import { Popover } from "../widgets/popover.js";

/** @typedef {Pick<Page, "commands" | "store">} DuePickerNeeds */

const SOON = /** @type {const} */ ([
  ["today", 0],
  ["tomorrow", 1],
  ["week", 7],
]);

/**
 * @param {DuePickerNeeds} services
 * @param {Ids} cards
 * @param {HTMLElement} anchor
 */
export function openDuePicker({ store, commands }, cards, anchor) {
  const base = store.seq;
  const ids = [cards].flat();
  const dues = new Map(ids.map((id) => [id, store.tree.item(id)?.due ?? null]));
  const due = [...dues.values()].find(Boolean) ?? undefined;
  const popover = new Popover(anchor, t("duePicker.label"));
  const day = h("input", { type: "date", value: splitDue(due).day, max: "9999-12-31" });
  const time = h("input", { type: "time", value: splitDue(due).time });
  /** @param {string | null} chosen */
  const save = (chosen) => {
    popover.close();
    const changing = ids.filter((id) => dues.get(id) !== chosen);
    commands.edit(changing, { due: chosen }, base);
  };
  popover.show(
    form(
      "fields",
      () => save(joinDue(day.value, time.value)),
      labelled(t("duePicker.date"), day),
      labelled(t("duePicker.time"), time),
      h(
        "div",
        { class: "actions" },
        submitButton(t("common.save")),
        due && button(t("duePicker.remove"), () => save(null)),
      ),
    ),
    h("hr"),
    ...SOON.map(([name, days]) =>
      popover.item("calendar", t(`duePicker.soon.${name}`), () => save(dayAfter(new Date(), days))),
    ),
  );
}
