/** @import { Item } from "../../model/protocol.js" */
import { h } from "../../lib/dom.js";
import { initials } from "../../lib/text.js";
import { tagName } from "../../model/cards.js";

/** @param {Item | undefined} tag */
function colorOf(tag) {
  const [hue = "", shade] = tag?.color?.split("_") ?? [];
  return { "data-hue": hue, "data-shade": shade };
}

/** @param {Item | undefined} label */
export function labelChip(label) {
  const name = h("span", { class: !label?.title && "unseen" }, tagName(label));
  return h("span", { class: "label", title: tagName(label), ...colorOf(label) }, name);
}

/** @param {Item | undefined} person */
export function avatar(person) {
  const name = tagName(person);
  return h("span", {
    class: "avatar",
    role: "img",
    "aria-label": name,
    title: name,
    "data-initials": initials(name),
    ...colorOf(person),
  });
}

/**
 * A label's chip, or a person's picture and name.
 * @param {Item | undefined} tag
 */
export function tagChip(tag) {
  if (tag?.kind !== "person") return labelChip(tag);
  const picture = avatar(tag);
  picture.setAttribute("aria-hidden", "true");
  return h("span", { class: "person" }, picture, h("span", {}, tagName(tag)));
}
