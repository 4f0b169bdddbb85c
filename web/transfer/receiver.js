/** @import { Commands } from "../actions/commands.js" */
/** @import { Messages } from "../actions/messages.js" */
/** @import { Destination, DropItem, Item, OutsideItem } from "../model/protocol.js" */
/** @import { Store } from "../sync/store.js" */
/** @import { CopiedCards, PortableCard } from "./representations.js" */
/** @import { Uploads } from "./uploads.js" */

import { formatSeries, t } from "../language/text.js";
import { randomId } from "../lib/ids.js";
import { safeLink } from "../lib/urls.js";
import { CARD_TYPE, LIMITS, landedId } from "../model/protocol.js";
import { BASE, BoardApi } from "../sync/api.js";
import { bestKey } from "../sync/saved-keys.js";
import { cardFromText, cardsFromLinks, readCopiedCards } from "./representations.js";
import { offerToSplit } from "./splitting.js";
import { mediaTypeOf } from "./uploads.js";

/**
 * What a drag from outside is bringing. Until the drop, a browser reveals only the types.
 * @param {DataTransfer} transfer
 * @returns {OutsideItem[]}
 */
export function describeOutside({ types, items }) {
  if (types.includes(CARD_TYPE)) return [{ mediaType: CARD_TYPE }];
  const files = [...items].filter(({ kind }) => kind === "file").slice(0, LIMITS.dropItems);
  if (files.length > 0) return files.map((file) => ({ mediaType: mediaTypeOf(file) }));
  // Safari hides even the files' types.
  if (types.includes("Files")) return [{ mediaType: "*/*" }];
  const mediaType = ["text/uri-list", "text/plain"].find((type) => types.includes(type));
  return mediaType ? [{ mediaType }] : [];
}

/** Turns what is dropped or pasted into cards, from the richest representation on offer. */
export class TransferReceiver {
  #services;

  /** @param {{store: Store, commands: Commands, uploads: Uploads, messages: Messages}} services */
  constructor(services) {
    this.#services = services;
  }

  /**
   * @param {DataTransfer} transfer
   * @param {Destination} to
   * @param {boolean} [cover]
   * @returns {string[]} The ids of what it made.
   */
  receive(transfer, to, cover) {
    const copied = readCopiedCards(transfer.getData(CARD_TYPE));
    if (copied) return this.#receiveCopiedCards(copied, to);
    if (transfer.files.length > 0) return this.receiveFiles(this.#filesOf(transfer), to, cover);

    const text = transfer.getData("text/plain").trim();
    const links = cardsFromLinks(
      transfer.getData("text/uri-list") || (safeLink(text) ? text : ""),
      text,
    );
    if (links.length > 0) return this.#receiveCards(links, "text/uri-list", to);
    if (!text) return [];
    const card = cardFromText(text);
    if (card) {
      const made = this.#receiveCards([card], "text/plain", to);
      offerToSplit(this.#services, made[0], text);
      return made;
    }
    return this.receiveFiles(
      [new File([text], t("upload.textFileName"), { type: "text/plain" })],
      to,
    );
  }

  /**
   * @param {File[]} files
   * @param {Destination} to
   * @param {boolean} [cover]
   */
  receiveFiles(files, to, cover) {
    if (files.length === 0) return [];
    if (cover && !files[0].type.startsWith("image/")) {
      this.#services.messages.show({ text: t("upload.oneCover"), isProblem: true });
      return [];
    }
    return this.#drop(
      files.map((file) => this.#services.uploads.promise(file, to, cover)),
      to,
    );
  }

  /**
   * A browser lists a folder as a file, which then cannot be read.
   * @param {DataTransfer} transfer
   */
  #filesOf({ items, files }) {
    const isFolder = [...items]
      .filter(({ kind }) => kind === "file")
      .map((item) => item.webkitGetAsEntry()?.isDirectory);
    const folders = [...files].filter((_, index) => isFolder[index]);
    if (folders.length > 0) {
      const text = t("upload.folders", { count: folders.length, title: folders[0].name });
      this.#services.messages.show({ text, isProblem: true, topic: "folders" });
    }
    return [...files].filter((_, index) => !isFolder[index]);
  }

  /**
   * @param {Item[]} cards
   * @param {string} mediaType
   * @param {Destination} to
   */
  #receiveCards(cards, mediaType, to) {
    return this.#drop(
      cards.map((fields) => ({ new: randomId(), fields, mediaType })),
      to,
    );
  }

  /**
   * @param {DropItem[]} items
   * @param {Destination} to
   */
  #drop(items, to) {
    this.#services.commands.drop(items, to);
    return items.map(landedId);
  }

  /**
   * @param {CopiedCards} copied
   * @param {Destination} to
   */
  #receiveCopiedCards(copied, to) {
    /** @type {Map<string, PortableCard>} */
    const made = new Map();
    /** @param {PortableCard[]} cards */
    const itemsFor = (cards) =>
      cards.map((card) => {
        const id = randomId();
        made.set(id, card);
        return { new: id, fields: card.fields };
      });
    const ids = this.#drop(itemsFor(copied.cards), to);
    // `made` grows during the loop, which so reaches every level. Subcards are not undo steps.
    for (const [id, { subcards }] of made) {
      if (subcards.length === 0) continue;
      this.#services.store.submit({ kind: "drop", items: itemsFor(subcards), to: { in: id } });
    }
    this.#copyFiles(copied, made);
    return ids;
  }

  /**
   * @param {CopiedCards} copied
   * @param {Map<string, PortableCard>} made
   */
  async #copyFiles({ server, board }, made) {
    const { store, uploads, messages } = this.#services;
    const isHere = board && server === BASE.href;
    const key = isHere ? bestKey(board) : undefined;
    const source = isHere && (key || store.account) ? new BoardApi(board, key ?? "") : undefined;
    const left = [];
    for (const [id, { files, cover }] of made) {
      for (const { id: fileId, name, mediaType } of files) {
        const bytes = fileId && (await source?.download(fileId).catch(() => undefined));
        if (!bytes) left.push(name);
        if (!bytes || !store.tree.item(id)) continue;
        const to = { in: id };
        const item = uploads.promise(
          new File([bytes], name, { type: mediaType }),
          to,
          fileId === cover,
        );
        store.submit({ kind: "drop", items: [item], to });
      }
    }
    if (left.length === 0) return;
    messages.show({
      text: t("upload.stayedBehind", { count: left.length, names: formatSeries(left) }),
      isProblem: true,
    });
  }
}
