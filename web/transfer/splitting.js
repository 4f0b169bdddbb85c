/** @import { Page } from "../page.js" */
import { t } from "../language/text.js";
import { randomId } from "../lib/ids.js";
import { listedLines } from "../model/lines.js";
import { destinationAfter } from "../model/places.js";
import { LIMITS } from "../model/protocol.js";

/**
 * Text of several lines has just become one card. This offers a card for each line instead.
 * @param {Pick<Page, "commands" | "messages" | "store">} services
 * @param {string} id That card, which becomes the first line's.
 * @param {string} text
 */
export function offerToSplit({ commands, messages, store }, id, text) {
  const lines = listedLines(text);
  if (lines.length < 2 || lines.some(({ title }) => title.length > LIMITS.titleLength)) return;
  const [first, ...rest] = lines;
  const made = store.tree.item(id);
  const split = () => {
    const card = store.tree.item(id);
    // Splitting a card that has been rewritten meanwhile would lose that text.
    const isAsMade = card?.title === made?.title && card?.description === made?.description;
    if (!isAsMade || store.tree.isArchived(id)) return messages.show({ text: t("paste.changed") });
    const items = rest.map((line) => ({
      new: randomId(),
      fields: { kind: "card", ...line },
      mediaType: "text/plain",
    }));
    commands.together(() => {
      commands.edit(id, { ...first, description: null });
      commands.drop(items, destinationAfter(store.tree, id));
    });
  };
  messages.show({
    text: t("paste.madeOne", { count: lines.length }),
    actions: [{ label: t("paste.split", { count: lines.length }), run: split }],
  });
}
