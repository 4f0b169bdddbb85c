/** @import { Step } from "../../model/effect-steps.js" */
/** @import { DropEdit } from "../../model/protocol.js" */
/** @import { Tree } from "../../model/tree.js" */
import { t } from "../../language/text.js";
import { h } from "../../lib/dom.js";
import { tagName } from "../../model/cards.js";
import { daysUntilDue, effectOf, stepsOf } from "../../model/effect-steps.js";
import { LABELS, PEOPLE } from "../../model/protocol.js";
import { iconButton, select } from "../widgets/controls.js";

/** @typedef {[step: Step, label: string]} Choice */

const DROPPER = "$me";
const USUAL_DAYS = 3;
/** @type {Step} */
const SET_DUE = ["fields", "due", `+${USUAL_DAYS}`];

/** One effect of a list: a menu for each of its steps, and an empty one for adding a step. */
export class EffectEditor {
  #choices;
  #rows = h("div", { class: "stack" });
  /** How to read each row, in order. @type {Map<HTMLElement, () => Step | undefined>} */
  #readers = new Map();

  /**
   * @param {string} title
   * @param {DropEdit | undefined} effect
   * @param {Tree} tree
   */
  constructor(title, effect, tree) {
    this.#choices = choices(tree);
    this.element = h("fieldset", { class: "setting" }, h("legend", {}, title), this.#rows);
    for (const step of stepsOf(effect)) this.#addRow(step);
    this.#addRow();
  }

  get value() {
    const steps = [...this.#readers.values()].map((read) => read());
    return effectOf(steps.filter((step) => step !== undefined));
  }

  /** @param {Step} [step] */
  #addRow(step) {
    const ahead = step && daysUntilDue(step);
    const chosen = step ? JSON.stringify(ahead === undefined ? step : SET_DUE) : "";
    /** @type {[string, string][]} */
    const options = this.#choices.map(([choice, label]) => [JSON.stringify(choice), label]);
    // A step that a program set, and that there is no choice for, is kept.
    if (!options.some(([value]) => value === chosen))
      options.unshift([
        chosen,
        step ? t("automate.other", { field: step[1] }) : t("automate.addStep"),
      ]);

    const menu = select(options, chosen, () => {
      show();
      if (row === this.#rows.lastElementChild) this.#addRow();
    });
    menu.setAttribute("aria-label", t("automate.step", { number: this.#readers.size + 1 }));
    const days = h("input", {
      type: "number",
      min: 0,
      max: 3650,
      required: true,
      value: ahead ?? USUAL_DAYS,
      "aria-label": t("automate.days"),
    });
    const remove = iconButton("close", t("automate.removeStep"), () => {
      row.nextElementSibling?.querySelector("select")?.focus();
      this.#readers.delete(row);
      row.remove();
    });
    const show = () => {
      days.hidden = days.disabled = menu.value !== JSON.stringify(SET_DUE);
      remove.hidden = menu.value === "";
    };
    const row = h("div", { class: "actions effect-step" }, menu, days, remove);
    this.#readers.set(row, () => {
      if (!days.hidden) return ["fields", "due", `+${days.valueAsNumber}`];
      return menu.value ? JSON.parse(menu.value) : undefined;
    });
    this.#rows.append(row);
    show();
  }
}

/**
 * @param {Tree} tree
 * @returns {Choice[]}
 */
function choices(tree) {
  /**
   * @param {"labels" | "assignees"} set
   * @param {string} root
   */
  const members = (set, root) =>
    /** @type {const} */ (["add", "remove"]).flatMap((part) =>
      tree.children(root).map((id) => {
        const label = t(`automate.${part}.${set}`, { name: tagName(tree.item(id)) });
        return /** @type {Choice} */ ([[part, set, id], label]);
      }),
    );
  return [
    [["fields", "done", true], t("automate.markDone")],
    [["fields", "done", null], t("automate.markNotDone")],
    [SET_DUE, t("automate.setDue")],
    [["fields", "due", null], t("automate.clearDue")],
    [["add", "assignees", DROPPER], t("automate.assignDropper")],
    [["remove", "assignees", DROPPER], t("automate.unassignDropper")],
    [["fields", "assignees", null], t("automate.unassignAll")],
    ...members("labels", LABELS),
    ...members("assignees", PEOPLE),
  ];
}
