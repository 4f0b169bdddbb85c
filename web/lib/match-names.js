import { fold } from "./text.js";

/**
 * The choices whose names have the typed text, closest first. `best` is the one that Enter takes.
 * There is none if the text is only in the middle of words: "Ann" does not mean Joanna.
 * @template Choice
 * @param {readonly Choice[]} choices
 * @param {string} typed
 * @param {(choice: Choice) => string} nameOf
 * @returns {{found: readonly Choice[], best?: Choice, isExact: boolean}}
 */
export function matchNames(choices, typed, nameOf) {
  if (!typed) return { found: choices, isExact: false };
  const wanted = fold(typed);
  /** @param {string} name */
  const rankOf = (name) => {
    const folded = fold(name);
    if (!folded.includes(wanted)) return -1;
    const words = folded.split(/[^\p{L}\p{M}\p{N}]+/u);
    return [
      name === typed,
      folded === wanted,
      words.includes(wanted),
      folded.startsWith(wanted),
      words.some((word) => word.startsWith(wanted)),
      true,
    ].indexOf(true);
  };
  const [EXACT, INSIDE_A_WORD] = [1, 5];
  const ranked = choices
    .map((choice) => ({ choice, rank: rankOf(nameOf(choice)) }))
    .filter(({ rank }) => rank >= 0)
    .sort((a, b) => a.rank - b.rank);
  const { choice, rank } = ranked.at(0) ?? { rank: INSIDE_A_WORD };
  return {
    found: ranked.map((entry) => entry.choice),
    best: rank < INSIDE_A_WORD ? choice : undefined,
    isExact: rank <= EXACT,
  };
}
