// Protocol 1 as types, and its constants. docs/protocol.md says what they mean.

/** @typedef {"owner" | "editor" | "viewer"} Role */
/** @typedef {{peer: string, name: string, account?: string}} Person */
/** @typedef {{id: string, name: string, mediaType: string, size: number, thumbnail?: boolean}} Attachment */

/**
 * @typedef {object} Item
 * @property {string} kind
 * @property {string} [title]
 * @property {number} [limit]
 * @property {boolean} [locked]
 * @property {boolean} [template]
 * @property {boolean} [unique]
 * @property {string[]} [accepts]
 * @property {string} [description]
 * @property {boolean} [done]
 * @property {string} [due]
 * @property {string} [url]
 * @property {Record<string, string>} [custom]
 * @property {string} [cover]
 * @property {Attachment[]} [files]
 * @property {string} [mediaType]
 * @property {number} [size]
 * @property {string[]} [labels]
 * @property {string[]} [assignees]
 * @property {number} [comments]
 * @property {string} [color]
 * @property {number} [number]
 * @property {string} [coverColor]
 * @property {boolean} [stack]
 * @property {Record<string, number>} [votes]
 * @property {string} [author]
 * @property {number} [voteBudget]
 * @property {boolean} [showAuthors]
 * @property {{seconds: number, ends?: string}} [timer]
 * @property {DropEdit} [onEnter]
 * @property {DropEdit} [onLeave]
 * @property {number} [archiveAfter]
 * @property {Repeat} [repeat]
 * @property {string} [query]
 */

/** @typedef {{rule: string, start: string, zone: string, in: string}} Repeat */
/** @typedef {{[Name in keyof Item]?: Item[Name] | null}} Fields */
/** @typedef {{seq: number, items: Record<string, Item>, children: Record<string, string[]>}} Snapshot */

/**
 * @typedef {{put: string, fields: Fields}
 *   | {place: string[], in: string, after: string | null}
 *   | {remove: string[]}} Change
 */
/** @typedef {{seq: number, op?: string, by?: Person, changes: Change[], comment?: {item: string}, editedComment?: {item: string, id: number, text: string | null}}} BoardEvent */
/** @typedef {{id: number, name: string, account?: string, at: string, text: string, edited?: string}} Comment */
/** @typedef {{key?: string, args?: Record<string, string | number | string[] | null>}} Sentence */
/** @typedef {Sentence & {seq: number, name: string, account?: string, at: string, text: string}} Activity */

/** @typedef {{in: string, after?: string | null, before?: string, index?: number}} Destination */
/**
 * @typedef {{move: string, lifted?: number}
 *   | {copy: string, as: string}
 *   | {new: string, fields: Item, mediaType?: string}
 *   | {promise: string, name: string, mediaType: string, size: number, cover?: boolean}} DropItem
 */
/** @typedef {{kind: "drop", items: DropItem[], to?: Destination, edit?: DropEdit, today?: string}} Drop */
/** @typedef {{labels?: string[], assignees?: string[], files?: string[]}} Members */
/**
 * What an edit, a drop or a list's effect changes in each item.
 * @typedef {object} DropEdit
 * @property {Fields} [fields]
 * @property {Members} [add]
 * @property {Members} [remove]
 * @property {{custom?: Record<string, string | null>}} [merge]
 */
/** @typedef {{kind: "edit"} & ({item: string} | {items: string[]}) & DropEdit} Edit */
/** @typedef {{kind: "vote", person: string, on?: string, off?: string}} Vote */
/**
 * What a person wants done: an op before it has an id.
 * @typedef {(Drop | Edit | Vote | {kind: "delete", items: string[]} | {kind: "undo", op: string}
 *   | {kind: "comment", item: string, text: string}
 *   | {kind: "editComment", item: string, comment: number, text: string}
 *   | {kind: "uncomment", item: string, comment: number})
 *   & {base?: number}} Intent
 */
/** @typedef {Intent & {type: "op", id: string, history?: string}} Op */
/** @typedef {Sentence & {item: string | null, reason: string, message: string, by?: Person}} Refusal */
/** @typedef {{id: string, status: "done" | "partial" | "refused", seq: number, refusals: Refusal[]}} Result */

/** @typedef {{name: string, color: number, account?: string}} Peer */
/** @typedef {{mediaType: string}} OutsideItem */
/** @typedef {"move" | "copy" | "forbidden" | "cancel"} Operation */
/** @typedef {{operation: Operation, refusals: Refusal[], effects?: DropEdit}} Proposal */
/** @typedef {{items?: string[], outside?: OutsideItem[], to?: Destination | null, edit?: DropEdit, proposal?: Proposal}} PeerDrag */
/** @typedef {[item: string, x: number, y: number]} PeerPointer */

/**
 * @typedef {object} PresenceUpdate
 * @property {Record<string, Peer | null>} [peers]
 * @property {Record<string, PeerDrag | null>} [drags]
 * @property {Record<string, PeerPointer | null>} [pointers]
 * @property {Record<string, PeerPointer | null>} [anchors] The same for a cell, by its key.
 * @property {Record<string, number | null>} [progress]
 * @property {Record<string, Record<string, unknown> | null>} [statuses]
 * @property {{peers: number, drags: number}} [crowd]
 */
/** @typedef {{peer: string, role: Role, history: string, seq: number, fileToken: string, board?: Snapshot}} Welcome */
/**
 * @typedef {({type: "welcome"} & Welcome)
 *   | {type: "events", events: BoardEvent[]}
 *   | ({type: "result"} & Result)
 *   | ({type: "presence"} & PresenceUpdate)
 *   | {type: "inbox", unread: number}
 *   | {type: "fileToken", fileToken: string}
 *   | {type: "error", code: string, message: string, id?: string}} ServerMessage
 */

/** @typedef {{id: string, keys: Record<Role, string>}} NewBoard */

export const BOARD = "board";
export const ARCHIVE = "archive";
export const LABELS = "$labels";
export const PEOPLE = "$people";
export const VIEWS = "$views";
export const CARD_TYPE = "application/x-liftboard-card";
/** In a list's `accepts`, a file of any type. */
export const FILE_TYPE = "application/x-liftboard-file";

export const LIMITS = {
  titleLength: 16_384,
  descriptionBytes: 256_000,
  dropItems: 1_000,
  messageBytes: 1_000_000,
  thumbnailBytes: 256_000,
};

/**
 * The id that a drop's item has once it has landed.
 * @param {DropItem} item
 */
export function landedId(item) {
  if ("move" in item) return item.move;
  if ("copy" in item) return item.as;
  return "new" in item ? item.new : item.promise;
}

/**
 * The items that an edit applies to.
 * @param {Edit} edit
 */
export function editedIds(edit) {
  return "items" in edit ? edit.items : [edit.item];
}

/**
 * The items that an event's changes put somewhere.
 * @param {Change[]} changes
 */
export function placedIds(changes) {
  return changes.flatMap((change) => ("place" in change ? change.place : []));
}

/**
 * The result of an op that was refused whole before it reached the coordinator.
 * @param {string} id
 * @param {string} reason
 * @param {string} message
 * @returns {Result}
 */
export function refusedResult(id, reason, message) {
  return { id, status: "refused", seq: 0, refusals: [{ item: null, reason, message }] };
}
