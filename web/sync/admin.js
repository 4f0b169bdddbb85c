// The routes that take the server's admin key.

/** @import { ImportReport, NewBoard } from "../model/protocol.js" */
import { wellFormedJson } from "../lib/text.js";
import { BASE, HttpError, query, request } from "./api.js";

/**
 * @param {string} adminKey
 * @param {string} title
 * @returns {Promise<NewBoard>}
 */
export async function createBoard(adminKey, title) {
  return (
    await request("api/boards", adminKey, { method: "POST", body: wellFormedJson({ title }) })
  ).json();
}

/**
 * @param {string} adminKey
 * @returns {Promise<(NewBoard & {title: string})[]>}
 */
export async function listBoards(adminKey) {
  return (await (await request("api/boards", adminKey)).json()).boards;
}

/**
 * Uses `XMLHttpRequest`, since `fetch` tells nothing of an upload's progress.
 * @param {string} adminKey
 * @param {File} file
 * @param {{dates?: string, onProgress: (fraction: number) => void}} options
 * @returns {Promise<NewBoard & {report: ImportReport}>}
 */
export function importBoard(adminKey, file, { dates, onProgress }) {
  return new Promise((resolve, reject) => {
    const exchange = new XMLHttpRequest();
    exchange.open("POST", new URL(`api/import?${query({ name: file.name, dates })}`, BASE));
    exchange.setRequestHeader("Authorization", `Bearer ${adminKey}`);
    exchange.responseType = "json";
    exchange.upload.onprogress = ({ loaded, total }) => onProgress(loaded / (total || 1));
    exchange.onerror = reject;
    exchange.onload = () => {
      if (exchange.status === 201) resolve(exchange.response);
      else reject(new HttpError(exchange.status, exchange.response ?? {}));
    };
    exchange.send(file);
  });
}
