/** @import { Page } from "../page.js" */
import { t } from "../language/text.js";
import { myBoards } from "./account-api.js";
import { bestKey, knownBoards } from "./saved-keys.js";

/** @typedef {{id: string, title: string, key?: string, canEdit: boolean}} OtherBoard */

/**
 * The boards besides this one that a person can open, by their account or by a saved link. Without
 * the server, it is only the second kind.
 * @param {Pick<Page, "id" | "store">} services
 * @returns {Promise<OtherBoard[]>}
 */
export async function otherBoards({ id: here, store }) {
  /** @type {Map<string, Omit<OtherBoard, "id">>} */
  const boards = new Map();
  for (const [id, { title, keys }] of knownBoards())
    boards.set(id, { title, key: bestKey(id), canEdit: Boolean(keys.owner ?? keys.editor) });
  for (const { id, title, role } of store.account ? await myBoards().catch(() => []) : []) {
    const byLink = boards.get(id);
    boards.set(
      id,
      role === "viewer" && byLink ? { ...byLink, title } : { title, canEdit: role !== "viewer" },
    );
  }
  boards.delete(here);
  return Array.from(boards, ([id, board]) => ({
    ...board,
    id,
    title: board.title || t("common.untitled"),
  }));
}
