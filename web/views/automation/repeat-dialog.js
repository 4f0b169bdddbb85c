/** @import { Repeat } from "../../model/protocol.js" */
/** @import { Page } from "../../page.js" */
import { t } from "../../language/text.js";
import { h } from "../../lib/dom.js";
import { dayAfter } from "../../model/dates.js";
import { BOARD } from "../../model/protocol.js";
import { titleOf } from "../../model/words.js";
import { button, form, labelled, select, submitButton } from "../widgets/controls.js";
import { openModal } from "../widgets/modal.js";
import { ruleEditor } from "./rule-editor.js";

/**
 * When copies of a card land, and where.
 * @param {Pick<Page, "commands" | "store">} services
 * @param {string} id
 */
export function openRepeatDialog({ commands, store }, id) {
  const { tree, seq: base } = store;
  const current = tree.item(id)?.repeat;
  const repeat = current ?? {
    rule: "FREQ=WEEKLY",
    start: `${dayAfter(new Date(), 1)}T09:00`,
    zone: Intl.DateTimeFormat().resolvedOptions().timeZone,
    in: tree.parent(id),
  };
  const [firstDay, firstTime] = repeat.start.split("T");
  const day = h("input", {
    type: "date",
    min: "2000-01-01",
    max: "2200-12-31",
    required: true,
    value: firstDay,
  });
  const time = h("input", { type: "time", required: true, value: firstTime });
  const zones = [...new Set([repeat.zone, "UTC", ...Intl.supportedValuesOf("timeZone")])].sort();
  const zone = select(
    zones.map((name) => [name, name.replaceAll("_", " ")]),
    repeat.zone,
  );
  const list = select(
    tree.children(BOARD).map((each) => [each, titleOf(tree, each)]),
    repeat.in,
  );
  const rule = ruleEditor(repeat.rule, day);

  /** @param {Repeat | null} value */
  const save = (value) => {
    commands.edit(id, { repeat: value }, base);
    dialog.close();
  };
  const submit = () =>
    save({
      rule: rule.read(),
      start: `${day.value}T${time.value}`,
      zone: zone.value,
      in: list.value,
    });
  const dialog = openModal(
    t("repeat.title", { title: titleOf(tree, id) }),
    h("p", { class: "hint" }, t("repeat.hint")),
    form(
      "settings",
      submit,
      rule.element,
      h(
        "div",
        { class: "setting-pair" },
        labelled(t("repeat.start"), day),
        labelled(t("repeat.time"), time),
        labelled(t("repeat.list"), list),
        labelled(t("repeat.zone"), zone),
      ),
      h(
        "div",
        { class: "actions end" },
        current && button(t("repeat.stop"), () => save(null), { look: "quiet" }),
        button(t("common.cancel"), () => dialog.close(), { look: "last" }),
        submitButton(t("common.save")),
      ),
    ),
  );
}
