import { matchNames } from "../lib/match-names.js";
import { fold } from "../lib/text.js";

/**
 * Finds, among many choices, those whose names have all the typed words, in any order.
 * @template Choice
 */
export class Finder {
  #choices;
  #nameOf;

  /**
   * @param {readonly Choice[]} choices
   * @param {(choice: Choice) => string} nameOf
   */
  constructor(choices, nameOf) {
    this.#choices = choices.map((choice) => ({ choice, folded: fold(nameOf(choice)) }));
    this.#nameOf = nameOf;
  }

  /**
   * The closest come first. `isClose` says whether the first has the text at the start of a word.
   * @param {string} text
   */
  find(text) {
    const words = fold(text).split(/\s+/);
    const having = this.#choices
      .filter(({ folded }) => words.every((word) => folded.includes(word)))
      .map(({ choice }) => choice);
    const { found, best } = matchNames(having, text, this.#nameOf);
    return { found: [...new Set([...found, ...having])], isClose: best !== undefined };
  }
}
