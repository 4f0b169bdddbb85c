/** @import { Page } from "../../page.js" */
/** @import { Frequency } from "../../model/repeat-rule.js" */
import { t } from "../../language/text.js";
import { BOARD } from "../../model/protocol.js";

/**
 * How a card repeats, in a few words. Nothing if it does not.
 * @param {Pick<Page, "store">} services
 * @param {string} card
 */
export function describeRepeat({ store: { tree } }, card) {
  const repeat = tree.item(card)?.repeat;
  if (!repeat) return undefined;
  if (tree.parent(repeat.in) !== BOARD) return t("repeat.listGone");
  const [, frequency] = /FREQ=(DAILY|WEEKLY|MONTHLY|YEARLY)/.exec(repeat.rule) ?? [];
  const count = Number(/INTERVAL=(\d+)/.exec(repeat.rule)?.[1] ?? 1);
  return frequency
    ? t(`repeat.every.${/** @type {Frequency} */ (frequency)}`, { count })
    : t("repeat.frequency.custom");
}
