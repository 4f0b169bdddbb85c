// The views of a board, as the page's address names them: `?view=lanes&by=person`.

/** @import { Address } from "../actions/address.js" */

/** @typedef {"lists" | "lanes" | "calendar" | "table"} ViewName */

/** @type {readonly ViewName[]} */
export const VIEW_NAMES = ["lists", "lanes", "calendar", "table"];

/** What each view keeps in the address. */
const SETTINGS = ["by", "span", "date", "sort"];

/**
 * @param {Pick<Address, "get">} address
 * @returns {ViewName}
 */
export function viewIn(address) {
  return VIEW_NAMES.find((name) => name === address.get("view")) ?? "lists";
}

/**
 * The parameters that show a view as it is at first.
 * @param {ViewName} name
 */
export function parametersOf(name) {
  const cleared = Object.fromEntries(SETTINGS.map((setting) => [setting, undefined]));
  return { view: name === "lists" ? undefined : name, ...cleared };
}
