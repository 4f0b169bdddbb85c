/** @import { Page } from "../page.js" */
import { t } from "../language/text.js";
import { systemClock, Timer } from "../lib/clock.js";
import { randomId } from "../lib/ids.js";
import { Signal } from "../lib/signal.js";

/** @typedef {Pick<Page, "messages" | "presence" | "roster" | "status" | "store">} FollowingNeeds */

/** Long enough to reach someone who is in another tab, or still opening the link. */
export const INVITATION_MS = 60_000;

/** After a break that everyone shares, people come back one by one. */
export const REGROUPING_MS = 5_000;

/** Whom this person follows, how many follow them, and the invitations between them. */
export class Following {
  /** A peer. @type {string | undefined} */
  leader;
  followerCount = 0;
  changed = new Signal();
  #services;
  #leaderName = "";
  #leaderFollowedUs = false;
  /** Whether the leader has been seen over the present connection. */
  #hasMetLeader = false;
  #regrouping;
  #ownInvitation;
  /** The last invitation from each peer, so that one is offered only once. @type {Map<string, string>} */
  #offered = new Map();
  /** Whose invitation is showing. @type {string | undefined} */
  #inviter;

  /** @param {FollowingNeeds} services */
  constructor(services, clock = systemClock) {
    this.#services = services;
    this.#regrouping = new Timer(clock);
    this.#ownInvitation = new Timer(clock);
    services.presence.statusesChanged.on(() => this.#readStatuses());
    services.presence.peersChanged.on(() => this.#checkLeader());
  }

  /** @param {string} peer */
  start(peer) {
    const { presence, roster, store, messages } = this.#services;
    const leader = presence.peers.get(peer);
    if (!leader || peer === store.peer) return;
    this.#leaderName = roster.nameOf(leader);
    this.#leaderFollowedUs = presence.statuses.get(peer)?.follows === store.peer;
    if (peer === this.#inviter) messages.withdraw("invitation");
    this.#setLeader(peer);
  }

  stop() {
    if (!this.leader) return;
    this.#setLeader(undefined);
    this.#services.messages.announce(t("follow.stopped"));
  }

  /** @param {string} peer */
  toggle(peer) {
    if (peer === this.leader) this.stop();
    else this.start(peer);
  }

  /** Invites everyone on the board to follow this person. */
  invite() {
    const { status, messages } = this.#services;
    this.stop();
    status.set({ invites: randomId() });
    this.#ownInvitation.start(INVITATION_MS, () => status.set({ invites: undefined }));
    messages.show({ text: t("follow.invited") });
  }

  /** @param {string | undefined} peer */
  #setLeader(peer) {
    this.leader = peer;
    this.#hasMetLeader = true;
    this.#regrouping.stop();
    this.#services.status.set({ follows: peer });
    this.changed.emit();
  }

  #checkLeader() {
    const { peers } = this.#services.presence;
    this.#regrouping.stop();
    if (!this.leader) return;
    // Presence is empty between two connections, which is not the leader's leaving.
    if (peers.size === 0 || peers.has(this.leader)) this.#hasMetLeader = peers.size > 0;
    else if (this.#hasMetLeader) this.#loseLeader();
    else this.#regrouping.start(REGROUPING_MS, () => this.#loseLeader());
  }

  #loseLeader() {
    this.#setLeader(undefined);
    this.#services.messages.show({ text: t("follow.left", { name: this.#leaderName }) });
  }

  #readStatuses() {
    const { presence, store, messages } = this.#services;
    let count = 0;
    for (const [peer, { follows, invites }] of presence.statuses) {
      if (peer === store.peer) continue;
      if (follows === store.peer) count++;
      if (invites && invites !== this.#offered.get(peer)) this.#offer(peer, invites);
    }
    if (this.#inviter && !presence.statuses.get(this.#inviter)?.invites)
      messages.withdraw("invitation");

    // Of two who follow each other, the one who asked last goes on following.
    const followsUs = presence.statuses.get(this.leader ?? "")?.follows === store.peer;
    if (followsUs && !this.#leaderFollowedUs) this.stop();
    this.#leaderFollowedUs = followsUs;
    if (count === this.followerCount) return;
    this.followerCount = count;
    this.changed.emit();
  }

  /**
   * @param {string} peer
   * @param {string} invitation
   */
  #offer(peer, invitation) {
    const { presence, roster, messages } = this.#services;
    const inviter = presence.peers.get(peer);
    this.#offered.set(peer, invitation);
    if (!inviter || peer === this.leader) return;
    this.#inviter = peer;
    messages.show({
      topic: "invitation",
      text: t("follow.invitation", { name: roster.nameOf(inviter) }),
      actions: [{ label: t("follow.accept"), run: () => this.start(peer) }],
      isLasting: true,
    });
  }
}
