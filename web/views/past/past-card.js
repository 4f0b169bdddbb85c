/** @import { Page } from "../../page.js" */
/** @import { Moment } from "../../past/timeline.js" */
import { t } from "../../language/text.js";
import { h } from "../../lib/dom.js";
import { formatDue } from "../../model/dates.js";
import { aboutItems, titleOf } from "../../model/words.js";
import { planRestoring } from "../../past/restoring.js";
import { cardFace } from "../board/card-face.js";
import { button } from "../widgets/controls.js";
import { icon } from "../widgets/icons.js";
import { openModal } from "../widgets/modal.js";

/** @typedef {Pick<Page, "roster">} PastFaceNeeds */
/** @typedef {Pick<Page, "commands" | "messages" | "store"> & PastFaceNeeds} PastCardNeeds */

/**
 * A card's face as it was: with the labels of that moment, and overdue only if it was then.
 * @param {PastFaceNeeds} services
 * @param {Moment} moment
 * @param {string} id
 */
export function pastFace({ roster }, { tree, time }, id) {
  /** @param {string} tag */
  const tagThen = (tag) => {
    const item = tree.item(tag);
    return item?.kind === "person"
      ? { ...roster.tag(tag), kind: item.kind, title: item.title }
      : item;
  };
  const then = { store: { tree }, roster: { tag: tagThen }, now: new Date(time) };
  const mark = { class: "icon-button tick", role: "img", "aria-label": t("card.done") };
  return h("span", { class: "card-face" }, ...cardFace(then, id, h("span", mark, icon("check"))));
}

/**
 * Shows a card as it was, and offers to make it so again, by an ordinary op.
 * @param {PastCardNeeds} services
 * @param {Moment} moment
 * @param {string} id
 * @param {() => void} onRestore
 */
export function openPastCard(services, moment, id, onRestore) {
  const { store, commands, messages } = services;
  const { tree } = moment;
  const { description, custom = {}, done } = tree.item(id) ?? {};
  const date = formatDue(moment.time, new Date());
  // What someone changes while this is open then conflicts, and is not overwritten unseen.
  const base = store.seq;
  const { fields, to, differences } = planRestoring(tree, store.tree, id);
  const restore = () => {
    const op = commands.perform(
      to
        ? { kind: "drop", items: [{ move: id }], to, edit: { fields }, base }
        : { kind: "edit", item: id, fields, base },
    );
    dialog.close();
    onRestore();
    messages.show({
      text: t("past.card.restored", { title: aboutItems(tree, [id]).title, date }),
      topic: op.id,
      actions: [{ label: t("common.undo"), run: () => commands.undo(op.id) }],
    });
  };
  const names = differences.map((name) => t(`past.field.${name}`));
  const rows = Object.entries(custom).flatMap(([name, value]) => [
    h("dt", {}, name),
    h("dd", {}, value),
  ]);
  const canRestore = store.canEdit && names.length > 0;
  const dialog = openModal(
    t("past.card.title", { date }),
    h("div", { class: "card past-sample", "data-done": done }, pastFace(services, moment, id)),
    h("p", { class: "hint" }, t("past.card.in", { title: titleOf(tree, tree.parent(id) ?? "") })),
    description && h("p", { class: "past-description", dir: "auto", tabindex: 0 }, description),
    rows.length > 0 && h("dl", { class: "past-pairs" }, ...rows),
    names.length === 0 && h("p", {}, t("past.card.same")),
    canRestore && h("p", {}, t("past.card.differs", { fields: names })),
    canRestore &&
      h(
        "div",
        { class: "actions end" },
        button(t("past.card.restore"), restore, { look: "primary" }),
      ),
  );
}
