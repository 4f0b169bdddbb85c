/** @import { Status } from "../model/status.js" */
/** @import { Connection } from "../sync/connection.js" */
import { byteLength } from "../lib/text.js";
import { STATUS_LIMITS } from "../model/status.js";

const EMPTY = "{}";

/** This page's `status`. Each feature sets its own members, and the whole is sent when it differs. */
export class OwnStatus {
  #connection;
  /** @type {Status} */
  #members = {};
  #sent = EMPTY;

  /** @param {Pick<Connection, "changed" | "isOnline" | "send">} connection */
  constructor(connection) {
    this.#connection = connection;
    // The server forgets a status with its connection.
    connection.changed.on(() => {
      this.#sent = EMPTY;
      this.#send();
    });
  }

  /** @param {Status} members `undefined` takes one out. */
  set(members) {
    Object.assign(this.#members, members);
    this.#send();
  }

  #send() {
    if (!this.#connection.isOnline) return;
    const status = { ...this.#members };
    // The server would refuse the whole, so the members that can grow long give way.
    if (byteLength(JSON.stringify(status)) > STATUS_LIMITS.bytes) status.view = undefined;
    if (byteLength(JSON.stringify(status)) > STATUS_LIMITS.bytes) status.scroll &&= [];
    const text = JSON.stringify(status);
    if (text !== this.#sent) this.#connection.send({ type: "status", status });
    this.#sent = text;
  }
}
