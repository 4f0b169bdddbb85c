/** @import { Item } from "../../model/protocol.js" */
/** @import { Profile } from "../../sync/account-api.js" */
/** @import { Tag } from "../../sync/roster.js" */
import { t } from "../../language/text.js";
import { h } from "../../lib/dom.js";
import { initials } from "../../lib/text.js";
import { tagName } from "../../model/cards.js";
import { PERSON_COLORS, peerColorOf } from "../../model/people.js";

/** @param {{color?: string} | undefined} tag */
function colorOf(tag) {
  const [hue = "", shade] = tag?.color?.split("_") ?? [];
  return { "data-hue": hue, "data-shade": shade };
}

/**
 * The cover of a card that has a colour and no image.
 * @param {string | undefined} color
 */
export function colorBand(color) {
  return h("div", { class: "color-band", ...colorOf({ color }) });
}

/** @param {Item | undefined} label */
export function labelChip(label) {
  const name = h("span", { class: !label?.title && "unseen" }, tagName(label));
  return h("span", { class: "label", title: tagName(label), ...colorOf(label) }, name);
}

/** @param {Tag | undefined} person */
export function avatar(person) {
  const name = tagName(person);
  const label = person?.isGuest ? t("people.guestName", { name }) : name;
  const color = peerColorOf(person?.color);
  return h("span", {
    class: "avatar",
    role: "img",
    "aria-label": label,
    title: label,
    "data-initials": initials(name),
    ...(color === undefined ? colorOf(person) : { "data-color": color }),
  });
}

/**
 * A label's chip, or a person's picture and name.
 * @param {Tag | undefined} tag
 */
export function tagChip(tag) {
  if (tag?.kind !== "person") return labelChip(tag);
  const picture = avatar(tag);
  picture.setAttribute("aria-hidden", "true");
  return h(
    "span",
    { class: "person" },
    picture,
    h("span", {}, tagName(tag)),
    tag.isGuest && h("small", {}, t("people.guest")),
  );
}

/** @param {Profile} account */
export function accountChip({ name, handle, color }) {
  const chip = tagChip({ kind: "person", title: name, color: PERSON_COLORS[color] });
  chip.append(h("small", { dir: "ltr" }, `@${handle}`));
  return chip;
}
