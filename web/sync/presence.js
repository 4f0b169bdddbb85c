/** @import { Peer, PeerDrag, PeerPointer, PresenceUpdate } from "../model/protocol.js" */
import { Signal } from "../lib/signal.js";

/** Who is here and what they are dragging, by peer id. The latest value wins. */
export class Presence {
  /** @type {Map<string, Peer>} */
  peers = new Map();
  /** @type {Map<string, PeerDrag>} */
  drags = new Map();
  /** @type {Map<string, PeerPointer>} */
  pointers = new Map();
  /** Bytes received, by placeholder. @type {Map<string, number>} */
  progress = new Map();

  changed = new Signal();
  peersChanged = new Signal();

  /** @type {Map<string, string[]> | null} */
  #holders = null;

  /** @param {PresenceUpdate} update */
  merge({ peers, drags, pointers, progress }) {
    mergeInto(this.peers, peers);
    mergeInto(this.drags, drags);
    mergeInto(this.pointers, pointers);
    mergeInto(this.progress, progress);
    for (const peer of Object.keys(drags ?? {})) {
      if (!this.drags.has(peer)) this.pointers.delete(peer);
    }
    if (drags) this.#holders = null;
    if (peers) this.peersChanged.emit();
    this.changed.emit();
  }

  clear() {
    for (const map of [this.peers, this.drags, this.pointers, this.progress]) map.clear();
    this.merge({ peers: {}, drags: {} });
  }

  /**
   * The peers who have lifted an item.
   * @param {string} item
   */
  holders(item) {
    if (!this.#holders) {
      this.#holders = new Map();
      for (const [peer, { items = [] }] of this.drags) {
        for (const id of items) this.#holders.set(id, [...(this.#holders.get(id) ?? []), peer]);
      }
    }
    return this.#holders.get(item) ?? [];
  }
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
