/** @import { Peer, PeerDrag, PeerPointer, PresenceUpdate } from "../model/protocol.js" */
/** @import { Status } from "../model/status.js" */
import { Signal } from "../lib/signal.js";
import { readStatus } from "../model/status.js";

/** @type {readonly string[]} */
const NOBODY = Object.freeze([]);

/** Who is here and what they are dragging, by peer id. The latest value wins. */
export class Presence {
  /** @type {Map<string, Peer>} */
  peers = new Map();
  /** @type {Map<string, PeerDrag>} */
  drags = new Map();
  /** @type {Map<string, PeerPointer>} */
  pointers = new Map();
  /** Pointers on lanes and days, by their cells' keys. @type {Map<string, PeerPointer>} */
  anchors = new Map();
  /** Bytes received, by placeholder. @type {Map<string, number>} */
  progress = new Map();
  /** @type {Map<string, Status>} */
  statuses = new Map();
  /** The totals, since only some of a crowd are sent. @type {PresenceUpdate["crowd"]} */
  #crowd;

  changed = new Signal();
  peersChanged = new Signal();
  statusesChanged = new Signal();

  /** Peers by item. Each is made when it is first asked for. @type {Record<string, Map<string, string[]>>} */
  #indexes = {};

  get peerCount() {
    return Math.max(this.#crowd?.peers ?? 0, this.peers.size);
  }

  get dragCount() {
    return Math.max(this.#crowd?.drags ?? 0, this.drags.size);
  }

  /** @param {PresenceUpdate} update */
  merge({ peers, drags, pointers, anchors, progress, statuses, crowd }) {
    mergeInto(this.peers, peers);
    mergeInto(this.drags, drags);
    mergeInto(this.pointers, pointers);
    mergeInto(this.anchors, anchors);
    mergeInto(this.progress, progress);
    for (const peer of Object.keys(drags ?? {})) {
      if (!this.drags.has(peer)) for (const map of [this.pointers, this.anchors]) map.delete(peer);
    }
    for (const [peer, status] of Object.entries(statuses ?? {})) {
      if (status) this.statuses.set(peer, readStatus(status));
      else this.statuses.delete(peer);
    }
    this.#crowd = crowd ?? this.#crowd;
    if (drags) delete this.#indexes.holders;
    if (peers || statuses) this.#indexes = {};
    if (peers) this.peersChanged.emit();
    if (statuses) this.statusesChanged.emit();
    this.changed.emit();
  }

  clear() {
    for (const map of [this.peers, this.drags, this.pointers, this.anchors, this.progress])
      map.clear();
    this.statuses.clear();
    this.#crowd = undefined;
    this.merge({ peers: {}, drags: {}, statuses: {} });
  }

  /**
   * The peers who have lifted an item.
   * @param {string} item
   */
  holders(item) {
    this.#indexes.holders ??= peersByItem(this.drags, ({ items = [] }) => items);
    return this.#indexes.holders.get(item) ?? NOBODY;
  }

  /**
   * The peers who have a card open, or are typing in a card or a list.
   * @param {string} item
   */
  readers(item) {
    this.#indexes.readers ??= peersByItem(this.statuses, ({ open, typing }) => [open, typing]);
    return this.#indexes.readers.get(item) ?? NOBODY;
  }

  /**
   * The peers who have private notes for a list.
   * @param {string} list
   */
  writers(list) {
    this.#indexes.writers ??= peersByItem(this.statuses, ({ notes = {} }) => Object.keys(notes));
    return this.#indexes.writers.get(list) ?? NOBODY;
  }
}

/**
 * @template Value
 * @param {Map<string, Value>} values By peer.
 * @param {(value: Value) => (string | undefined)[]} itemsOf
 */
function peersByItem(values, itemsOf) {
  /** @type {Map<string, string[]>} */
  const index = new Map();
  for (const [peer, value] of values) {
    for (const item of new Set(itemsOf(value))) {
      if (item && !index.get(item)?.push(peer)) index.set(item, [peer]);
    }
  }
  return index;
}

/**
 * @template Value
 * @param {Map<string, Value>} map
 * @param {Record<string, Value | null>} [entries]
 */
function mergeInto(map, entries = {}) {
  for (const [key, value] of Object.entries(entries)) {
    if (value === null) map.delete(key);
    else map.set(key, value);
  }
}
