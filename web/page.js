/** @import { OpenCopy } from "./sync/board-loader.js" */
import { Address } from "./actions/address.js";
import { Commands } from "./actions/commands.js";
import { Descriptions } from "./actions/descriptions.js";
import { Identity } from "./actions/identity.js";
import { Messages } from "./actions/messages.js";
import { Navigation } from "./actions/navigation.js";
import { Refusals } from "./actions/refusals.js";
import { ActionRegistry } from "./actions/registry.js";
import { Selection } from "./actions/selection.js";
import { UnsavedTexts } from "./actions/unsaved-texts.js";
import { DraftStore } from "./drafts/draft-store.js";
import { DropTargets } from "./drag/drop-targets.js";
import { DragSession } from "./drag/session.js";
import { Pointing } from "./input/pointing.js";
import { CollapsedLists } from "./layout/collapsed-lists.js";
import { CurrentLayout } from "./layout/current-layout.js";
import { Frames } from "./lib/frames.js";
import { randomId } from "./lib/ids.js";
import { Records } from "./lib/records.js";
import { PrivateNotes } from "./meeting/private-notes.js";
import { Votes } from "./meeting/votes.js";
import { Filter } from "./model/filter.js";
import { landedId } from "./model/protocol.js";
import { OfflineCopy } from "./offline/offline-copy.js";
import { Attention } from "./presence/attention.js";
import { Following } from "./presence/following.js";
import { OwnStatus } from "./presence/own-status.js";
import { BoardApi } from "./sync/api.js";
import { BoardSync } from "./sync/board-sync.js";
import { ChangeMarks } from "./sync/change-marks.js";
import { GuestMemory } from "./sync/guest-memory.js";
import { Outbox } from "./sync/outbox.js";
import { PeopleApi } from "./sync/people-api.js";
import { Preferences } from "./sync/preferences.js";
import { Presence } from "./sync/presence.js";
import { Roster } from "./sync/roster.js";
import { ServerClock } from "./sync/server-clock.js";
import { Store } from "./sync/store.js";
import { Unread } from "./sync/unread.js";
import { PendingFiles } from "./transfer/pending-files.js";
import { TransferReceiver } from "./transfer/receiver.js";
import { Uploads } from "./transfer/uploads.js";
import { FocusKeeper } from "./views/cells/focus-keeper.js";
import { Locator } from "./views/cells/locator.js";

const CLOCK_MS = 60_000;

/**
 * Makes and connects the state of one open board. Any change to it asks for a frame. A view or an
 * input names the parts that it uses, as a `Pick` of this class.
 */
export class Page {
  /** The time for due dates and "5 min ago". A new object each minute. */
  now = new Date();
  /** Dropped items that stay invisible until their previews have flown to them. @type {Set<string>} */
  landing = new Set();

  /**
   * @param {string} id
   * @param {string} key Empty if this browser has none.
   */
  constructor(id, key) {
    this.id = id;
    this.frames = new Frames();
    this.preferences = new Preferences();
    this.address = new Address();
    this.navigation = new Navigation(this.address);
    this.messages = new Messages();
    this.actions = new ActionRegistry();
    this.filter = new Filter(() => this.identity.person);

    this.api = new BoardApi(id, key);
    this.peopleApi = new PeopleApi(this.api);
    this.outbox = new Outbox(randomId(24), new Records(`outbox:${id}`));
    this.store = new Store(this.outbox);
    this.presence = new Presence();
    this.guest = new GuestMemory(this);
    this.sync = new BoardSync(this);
    this.connection = this.sync.connection;
    this.offlineCopy = new OfflineCopy(this);
    this.roster = new Roster(this);
    this.unread = new Unread(this);

    this.commands = new Commands(this.store, this.messages);
    this.descriptions = new Descriptions(this, new Records(`origins:${id}`));
    this.identity = new Identity(this);
    this.drafts = new DraftStore(id);
    this.unsavedTexts = new UnsavedTexts(new Records(`kept:${id}`), this);
    this.collapsed = new CollapsedLists(this);
    this.marks = new ChangeMarks(this);
    this.layout = new CurrentLayout(this);
    this.selection = new Selection(this);
    this.pointing = new Pointing(this);
    this.refusals = new Refusals(this);
    this.uploads = new Uploads(this, new PendingFiles(id));
    this.receiver = new TransferReceiver(this);
    this.drags = new DragSession(this);
    this.dropTargets = new DropTargets(this);
    this.locator = new Locator(this.layout);
    this.focus = new FocusKeeper(this);

    this.status = new OwnStatus(this.connection);
    this.following = new Following(this);
    this.attention = new Attention(this);
    this.privateNotes = new PrivateNotes(new Records(`notes:${id}`), this);
    this.votes = new Votes(this);
    this.serverClock = new ServerClock(this.api);
    this.#wire();
  }

  /** The colour that this page asks for in presence. @type {() => number | undefined} */
  color = () => this.identity.color;

  /** @type {() => object} */
  describeAttention = () => this.attention.forHello();

  /** @type {OpenCopy} */
  openCopy = (access) => this.offlineCopy.openIfLarge(access);

  #wire() {
    const { store, presence, connection, selection, filter, uploads, drags, navigation, frames } =
      this;
    for (const { changed } of [
      store,
      presence,
      connection,
      this.sync.loader,
      this.roster,
      this.unread,
      this.collapsed,
      this.marks,
      this.following,
      this.privateNotes,
      selection,
      filter,
      uploads,
      drags,
      navigation,
      this.address,
    ]) {
      changed.on(frames.request);
    }
    store.answered.on(({ op, result }) => {
      if (!this.descriptions.settle(op, result)) this.refusals.report(op, result.refusals);
    });
    filter.learned.on(frames.request);
    store.submitted.on((op) => {
      if (op.kind === "drop" && filter.isActive)
        for (const item of op.items) filter.exempt(landedId(item));
    });
    drags.ended.on(({ landed }) => landed.length > 0 && selection.clear());
    addEventListener("resize", frames.request);
    setInterval(() => {
      this.now = new Date();
      frames.request();
    }, CLOCK_MS);
  }
}
