// The routes that take the server's admin key. An empty key acts as whoever is signed in.

/** @import { NewBoard } from "../model/protocol.js" */
import { wellFormedJson } from "../lib/text.js";
import { BASE } from "./api.js";
import { request } from "./http.js";

const BOARDS = new URL("api/boards", BASE);

/**
 * @param {string} adminKey
 * @param {string} title
 * @param {string} [template] Without one, the board is blank.
 * @returns {Promise<NewBoard>}
 */
export async function createBoard(adminKey, title, template) {
  const body = wellFormedJson({ title, template });
  return (await request(BOARDS, adminKey, { method: "POST", body })).json();
}

/**
 * @param {string} adminKey
 * @returns {Promise<(NewBoard & {title: string, links?: boolean})[]>}
 */
export async function listBoards(adminKey) {
  return (await request(BOARDS, adminKey)).json().boards;
}
