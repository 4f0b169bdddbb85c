/** @import { Draft } from "../../drafts/draft.js" */

/**
 * Puts a draft's text into a plain input, and stores whatever is typed there.
 * @param {HTMLInputElement} input
 * @param {Draft} draft
 */
export function bindDraft(input, draft) {
  const origin = { text: input.value, seq: 0 };
  input.value = draft.resume()?.text ?? input.value;
  input.addEventListener("input", () => draft.write(input.value, origin));
  return draft;
}
