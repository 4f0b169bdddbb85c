/** @import { Child } from "../../lib/dom.js" */
/** @import { Item } from "../../model/protocol.js" */
/** @import { Page } from "../../page.js" */
/** @import { IconName } from "../widgets/icons.js" */

import { formatNumber, formatSeries, t } from "../../language/text.js";
import { h } from "../../lib/dom.js";
import { shorten } from "../../lib/text.js";
import { safeLink } from "../../lib/urls.js";
import { shownNumber, subcardProgress, tagName, tagsOf } from "../../model/cards.js";
import { formatDue, urgency } from "../../model/dates.js";
import { showsStack } from "../../model/stacks.js";
import { icon } from "../widgets/icons.js";
import { linkedTitle } from "../widgets/links.js";
import { avatar, labelChip } from "../widgets/tags.js";

const LONGEST_TITLE = 400;
const TAGS_SHOWN = { labels: 12, assignees: 4 };

/**
 * What a card shows on the board, apart from its cover.
 * @param {{now: Date, roster: Pick<Page["roster"], "tag">, store: Pick<Page["store"], "tree">}} services
 * @param {string} id
 * @param {HTMLElement} tick Stands in front of the title.
 */
export function cardFace({ store: { tree }, roster, now }, id, tick) {
  const card = tree.item(id) ?? { kind: "card" };
  const [labels, people] = /** @type {const} */ (["labels", "assignees"]).map((set) => {
    const tags = tagsOf(tree, card, set).map((tag) => roster.tag(tag));
    const shown = tags.slice(0, TAGS_SHOWN[set]).map(set === "labels" ? labelChip : avatar);
    return tags.length > shown.length ? [...shown, theRest(tags.slice(shown.length))] : shown;
  });
  const progress = subcardProgress(tree, id);
  // A stack shows its notes, and "0/2" would make them look like work that nobody has begun.
  if (progress.done === 0 && showsStack(tree, id)) progress.total = 0;
  return faceOf(card, { labels, people, subcards: progress, now }, tick);
}

/**
 * The same for a card that is on no board yet.
 * @param {Item} card
 * @param {{labels: Child[], people: Child[], subcards: {done: number, total: number}, now: Date}} context
 * @param {Child} tick
 */
export function faceOf(card, { labels, people, subcards, now }, tick) {
  const facts = cardFacts(card, subcards, now);
  const avatars = people.length > 0 && h("span", { class: "avatars" }, ...people);
  const title = h(
    "div",
    { class: "card-title", dir: "auto" },
    ...linkedTitle(card.title || t("common.untitled"), LONGEST_TITLE),
  );
  // The styles draw it, so that copying or finding a card's text gives what people wrote.
  const number = h("span", { class: "card-number", dir: "ltr", "data-text": shownNumber(card) });
  return [
    labels.length > 0 && h("div", { class: "labels" }, ...labels),
    h("div", { class: "card-line" }, tick, title, facts.length === 0 && avatars, number),
    facts.length > 0 && h("div", { class: "facts" }, ...facts, avatars),
  ];
}

/** @param {(Item | undefined)[]} tags Those that there is no room for. */
function theRest(tags) {
  const names = formatSeries(tags.map(tagName));
  const attributes = { class: "more-tags", role: "img", "aria-label": names, title: names };
  return h("span", attributes, t("face.moreTags", { count: tags.length }));
}

/**
 * @param {Item} card
 * @param {{done: number, total: number}} subcards
 * @param {Date} now
 */
function cardFacts(card, { done, total }, now) {
  const link = safeLink(card.url);
  const state = urgency(card, now);
  const due = card.due && formatDue(card.due, now);
  return [
    due &&
      fact(
        state === "overdue" ? "alert" : "calendar",
        due,
        t(state === "overdue" ? "face.overdue" : "face.due", { due }),
        state,
      ),
    card.repeat && fact("repeat", "", t("repeat.mark")),
    total > 0 &&
      fact(
        "checklist",
        t("face.subcardsShort", { done, total }),
        t("face.subcards", { done, count: total }),
        done === total ? "done" : undefined,
      ),
    card.description && fact("text", "", t("face.description")),
    card.comments &&
      fact("comment", formatNumber(card.comments), t("face.comments", { count: card.comments })),
    card.files?.length &&
      fact(
        "paperclip",
        formatNumber(card.files.length),
        t("face.files", { count: card.files.length }),
      ),
    link &&
      fact(
        "link",
        shorten(link.hostname.replace(/^www\./, ""), 24),
        t("face.link", { site: link.hostname || link.pathname }),
      ),
  ].filter((element) => element instanceof HTMLElement);
}

/**
 * @param {IconName} name
 * @param {string} text
 * @param {string} meaning
 * @param {string} [state]
 */
function fact(name, text, meaning, state) {
  return h(
    "span",
    { class: "fact", role: "img", "aria-label": meaning, title: meaning, "data-state": state },
    icon(name),
    text,
  );
}
