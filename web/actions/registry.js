/** @import { IconName } from "../views/widgets/icons.js" */
import { Signal } from "../lib/signal.js";

/**
 * @typedef {object} Action
 * @property {IconName} icon
 * @property {string} label
 * @property {(anchor: HTMLElement) => void} run A popover that it opens goes beside `anchor`.
 * @property {string} [keys] Its shortcut, as the list of shortcuts writes it.
 * @property {string} [detail] What it acts on, or where it leads.
 * @property {string} [look] A class for its row in a menu, such as `warning`.
 * @property {boolean} [isMinor] One of many of its kind, which is offered only to a search.
 */
/**
 * What a person is pointing at when they ask for an action.
 * @typedef {object} Target
 * @property {readonly string[]} cards The selection, or else one card, or none.
 * @property {string} [list] The list of the first card, or the one under the mouse or the focus.
 */
/** @typedef {(target: Target) => (Action | false | undefined)[]} ActionSource */

/** Everything that the command palette offers to do. Each feature registers its own actions. */
export class ActionRegistry {
  /** Someone has asked for the palette without its key. */
  wanted = new Signal();
  /** @type {Set<ActionSource>} */
  #sources = new Set();

  /**
   * @param {ActionSource} source Asked each time the palette opens, for what is possible then.
   * @returns {() => void} Takes the actions away again.
   */
  register(source) {
    this.#sources.add(source);
    return () => this.#sources.delete(source);
  }

  /** @param {Target} target */
  offeredFor(target) {
    return [...this.#sources].flatMap((source) => source(target).flatMap((action) => action || []));
  }
}
