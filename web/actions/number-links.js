/** @import { Page } from "../page.js" */
import { cardWithNumber, numberIn } from "../model/cards.js";

/**
 * Turns `?card=%2342` into the address of the card with that number, once the board is there.
 * @param {Pick<Page, "address" | "store">} services
 */
export function followNumberLinks({ address, store }) {
  const resolve = () => {
    const number = numberIn(address.get("card") ?? "");
    const card = number !== undefined && cardWithNumber(store.tree, number);
    if (card) address.set({ card });
  };
  store.changed.on(resolve);
  address.changed.on(resolve);
}
