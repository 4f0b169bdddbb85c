// A list's `onEnter` or `onLeave` as a row of single steps, which is how people edit it.

/** @import { DropEdit } from "./protocol.js" */

/**
 * One field that is set or merged, or one member that is added to a set or removed from it.
 * @typedef {[part: keyof DropEdit, field: string, value: unknown]} Step
 */

/** @param {string} part */
function isAboutMembers(part) {
  return part === "add" || part === "remove";
}

/** @param {DropEdit} [effect] */
export function stepsOf(effect = {}) {
  const steps = Object.entries(effect).flatMap(([part, fields]) =>
    Object.entries(fields).flatMap(([field, value]) =>
      (isAboutMembers(part) ? [value].flat() : [value]).map((each) => [part, field, each]),
    ),
  );
  return /** @type {Step[]} */ (steps);
}

/**
 * Of two steps that set one field, the later counts.
 * @param {Step[]} steps
 * @returns {DropEdit | null}
 */
export function effectOf(steps) {
  /** @type {Record<string, Record<string, unknown>>} */
  const effect = {};
  for (const [part, field, value] of steps) {
    const fields = effect[part] ?? {};
    const members = () => [...new Set([fields[field] ?? [], value].flat())];
    effect[part] = { ...fields, [field]: isAboutMembers(part) ? members() : value };
  }
  return steps.length > 0 ? effect : null;
}

/**
 * How many days ahead the step makes a card due, if it does.
 * @param {Step} step
 */
export function daysUntilDue([part, field, value]) {
  return part === "fields" && field === "due" && /^\+\d+$/.test(String(value))
    ? Number(value)
    : undefined;
}
