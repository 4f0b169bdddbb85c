// What follows from a person's id and colour.

/** A person's `color` for each of the twelve colours of presence. */
export const PERSON_COLORS = [
  "blue",
  "red",
  "green",
  "orange",
  "purple",
  "sky",
  "pink",
  "lime",
  "yellow",
  "blue_dark",
  "purple_dark",
  "green_dark",
];

/**
 * The colour of presence that is nearest to a person's `color`.
 * @param {string} [color]
 */
export function peerColorOf(color = "") {
  const indices = [color, color.split("_")[0]].map((name) => PERSON_COLORS.indexOf(name));
  return indices.find((index) => index >= 0);
}

/**
 * The id of the account that a person stands for.
 * @param {string} person
 */
export function accountOf(person) {
  return /^account-([^-]+)/.exec(person)?.[1];
}

/** @param {string} person */
export function isGuest(person) {
  return person.startsWith("guest-");
}

/**
 * The `@name` that is being typed at the end of a text. An e-mail address or a path is none.
 * @param {string} text
 */
export function mentionAtEnd(text) {
  return /(?:^|[^A-Za-z0-9/@`])@([\p{L}\p{N}_-]{0,32})$/u.exec(text.slice(-80))?.[1];
}
