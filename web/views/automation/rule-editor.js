/** @import { Frequency } from "../../model/repeat-rule.js" */
import { t } from "../../language/text.js";
import { h, setText } from "../../lib/dom.js";
import { dateFormat } from "../../model/dates.js";
import {
  FREQUENCIES,
  MONTH_DAYS,
  readRule,
  WEEKDAYS,
  weekdayOf,
  writeRule,
} from "../../model/repeat-rule.js";
import { checkbox, labelled, select } from "../widgets/controls.js";

/**
 * The controls for which days a card repeats on.
 * @param {string} rule
 * @param {HTMLInputElement} firstDay
 */
export function ruleEditor(rule, firstDay) {
  const form = readRule(rule, firstDay.value);
  const frequency = select(
    [...FREQUENCIES, /** @type {const} */ ("custom")].map((name) => [
      name,
      t(`repeat.frequency.${name}`),
    ]),
    form?.frequency ?? "custom",
  );
  const interval = h("input", {
    type: "number",
    min: 1,
    max: 366,
    required: true,
    value: form?.interval ?? 1,
  });
  const days = new Set(form?.weekdays.length ? form.weekdays : [weekdayOf(firstDay.value)]);
  const weekdayName = dateFormat({ weekday: "short" });
  const weekdays = h(
    "fieldset",
    { class: "setting boxes" },
    h("legend", {}, t("repeat.weekdays")),
    // 2024 began on a Monday.
    ...WEEKDAYS.map((day, index) =>
      checkbox(weekdayName.format(new Date(2024, 0, index + 1)), days.has(day), (isOn) =>
        isOn ? days.add(day) : days.delete(day),
      ),
    ),
  );
  const monthDay = select(
    MONTH_DAYS.map((name) => [name, t(`repeat.monthDay.${name}`)]),
    form?.frequency === "MONTHLY" ? form.monthDay : "date",
  );
  const text = h("input", {
    type: "text",
    dir: "ltr",
    required: true,
    maxlength: 256,
    value: rule,
  });
  const summary = h("small");
  const intervalField = labelled(t("repeat.interval"), interval);
  const monthDayField = labelled(t("repeat.monthDay"), monthDay);
  const textField = labelled(t("repeat.rule"), text);
  intervalField.append(summary);

  /** The text always has the rule, so that it can be taken further by hand. */
  const update = () => {
    const isCustom = frequency.value === "custom";
    intervalField.hidden = interval.disabled = isCustom;
    textField.hidden = !isCustom;
    weekdays.hidden = frequency.value !== "WEEKLY";
    monthDayField.hidden = frequency.value !== "MONTHLY";
    if (isCustom) return;
    const chosen = {
      frequency: /** @type {Frequency} */ (frequency.value),
      interval: interval.valueAsNumber || 1,
      weekdays: WEEKDAYS.filter((day) => days.has(day)),
      monthDay: monthDay.value,
    };
    text.value = writeRule(chosen, firstDay.value);
    setText(summary, t(`repeat.every.${chosen.frequency}`, { count: chosen.interval }));
  };
  const element = h(
    "div",
    { class: "settings", on: { change: update, input: update } },
    h("div", { class: "setting-pair" }, labelled(t("repeat.frequency"), frequency), intervalField),
    weekdays,
    monthDayField,
    textField,
  );
  update();
  return {
    element,
    read() {
      update();
      return text.value.trim();
    },
  };
}
