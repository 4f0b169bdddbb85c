// Opens the board that the address names.

import { keepFilterInAddress } from "../actions/filter-address.js";
import { followGuest } from "../actions/follow-guest.js";
import { followNumberLinks } from "../actions/number-links.js";
import { watchStorage } from "../drafts/draft-store.js";
import { broadcastDrags } from "../drag/broadcast.js";
import { KeyboardInput } from "../drag/keyboard.js";
import { narrateDrags } from "../drag/narration.js";
import { NativeInput } from "../drag/native.js";
import { PointerInput } from "../drag/pointer.js";
import { listenToCards } from "../input/cards.js";
import { listenToClipboard } from "../input/clipboard.js";
import { listenForPalette } from "../input/palette-key.js";
import { listenToShortcuts } from "../input/shortcuts.js";
import { loadLanguage } from "../language/languages.js";
import { t } from "../language/text.js";
import { ChangeDetector } from "../lib/change-detector.js";
import { offerMeetings } from "../meeting/offer-meetings.js";
import { BOARD } from "../model/protocol.js";
import { titleOf } from "../model/words.js";
import { followUpgrades } from "../offline/app.js";
import { Page } from "../page.js";
import { sharePresence } from "../presence/share-presence.js";
import { searchComments } from "../sync/comment-search.js";
import { bestKey, forgetKey, readBoardKey, rememberBoard } from "../sync/saved-keys.js";
import { markWhatIsSeen } from "../sync/seen-marker.js";
import { BoardView } from "../views/board/board-view.js";
import { prepareToPrint } from "../views/board/printout.js";
import { CellRenderer } from "../views/cells/cell-renderer.js";
import { LoadingView } from "../views/chrome/loading-view.js";
import { showNoAccess } from "../views/chrome/no-access.js";
import { Notices } from "../views/chrome/notices.js";
import { SelectionBar } from "../views/chrome/selection-bar.js";
import { warnOfFullStorage } from "../views/chrome/storage-warning.js";
import { applyTheme } from "../views/chrome/theme.js";
import { TopBar } from "../views/chrome/top-bar.js";
import { mentionDrafts, showUnsavedText } from "../views/chrome/unsaved-notices.js";
import { DragBar } from "../views/drags/drag-bar.js";
import { DragLayer } from "../views/drags/drag-layer.js";
import { Panel } from "../views/panel/panel.js";
import { mentionOthersChanges, offerGuestsCards, offerName } from "../views/people/offers.js";
import { FollowingFrame } from "../views/presence/following-frame.js";
import { PointerLayer } from "../views/presence/pointer-layer.js";
import { ViewSwitcher } from "../views/switching/view-switcher.js";

/** @param {Page} page */
function showBoard(page) {
  const [topBar, dragBar, board, panel, dragLayer] = [
    TopBar,
    DragBar,
    BoardView,
    Panel,
    DragLayer,
  ].map((View) => new View(page));
  const switcher = new ViewSwitcher(page, board.element);
  const cells = new CellRenderer(page);
  const loading = new LoadingView(page.store, page.sync.loader);
  board.element.append(loading.element);
  const selectionBar = new SelectionBar(page);
  const others = [new FollowingFrame(page), new PointerLayer(page)];
  const notices = new Notices(page.messages);
  topBar.element.prepend(dragBar.element);
  document.body.prepend(
    topBar.element,
    board.element,
    selectionBar.element,
    panel.element,
    ...others.map(({ element }) => element),
    notices.element,
    dragLayer.element,
  );
  // The drags come last, since they are placed by where everything else has ended up.
  const stopDrawing = page.frames.draw.on((time) => {
    switcher.draw();
    for (const view of [board, loading, topBar, dragBar, panel, cells, dragLayer]) view.draw(time);
    selectionBar.draw();
    for (const view of others) view.draw(time);
    cells.endFrame();
  });
  page.connection.changed.on(() => {
    if (page.connection.state !== "denied") return;
    page.drags.cancel();
    // This closes the open card, to which signing in should lead back.
    const address = location.href;
    showUnsavedText(page);
    history.replaceState(null, "", address);
    stopDrawing();
    forgetKey(page.id, page.api.key);
    showNoAccess(page.id, page.api.key ? "wrongKey" : "noKey", notices.element);
  });
  page.frames.flush();
}

/** @param {Page} page */
function listenToPerson(page) {
  new PointerInput(page);
  new NativeInput(page);
  listenToShortcuts(page, new KeyboardInput(page));
  listenForPalette(page);
  listenToCards(page);
  listenToClipboard(page);
  broadcastDrags(page);
  narrateDrags(page);
  sharePresence(page);
  offerMeetings(page);
}

/**
 * Keeps the tab's title and this browser's list of boards in step with the board.
 * @param {Page} page
 */
function rememberVisit({ id, api, store, connection, guest, unread }) {
  const [shown, saved] = [new ChangeDetector(), new ChangeDetector()];
  const remember = () => {
    if (!store.isLoaded || connection.state === "denied") return;
    const [title, { count }] = [titleOf(store.tree, BOARD), unread];
    // Beside an account, a link's own role is learnt later. Its key must not be lost before that.
    const role = guest.linkRole ?? (api.key && !bestKey(id) ? "viewer" : undefined);
    if (shown.changed(title, count)) {
      const plain = t("page.title", { title });
      document.title = count > 0 ? t("people.unreadTitle", { count, title: plain }) : plain;
    }
    if (role && saved.changed(title, role, api.key))
      rememberBoard(id, { title, role, key: api.key });
  };
  for (const { changed } of [store, guest, unread]) changed.on(remember);
}

/** @param {Page} page */
function followPerson(page) {
  followGuest(page);
  markWhatIsSeen(page);
  offerName(page);
  offerGuestsCards(page);
  mentionOthersChanges(page);
}

/**
 * Follows the page through sleep, changes of network and closing.
 * @param {Page} page
 */
function followLifecycle(page) {
  const { connection, store, outbox, uploads, unsavedTexts, drafts, frames } = page;
  watchStorage(drafts);
  followUpgrades(page);
  warnOfFullStorage(page);
  const stopWaiting = store.reloaded.on(() => {
    stopWaiting();
    unsavedTexts.restore();
    // The first frame opens the editors that were open before.
    const stopDrawing = frames.draw.on(() => {
      stopDrawing();
      mentionDrafts(page);
    });
  });
  connection.changed.on(() => connection.reachesServer && store.canEdit && uploads.resume());
  for (const type of ["online", "offline", "pageshow", "focus"])
    addEventListener(type, () => connection.wake());
  document.addEventListener("visibilitychange", () => document.hidden || connection.wake());
  addEventListener("pagehide", () => uploads.leave());
  addEventListener(
    "beforeunload",
    (event) =>
      [outbox, uploads, unsavedTexts, page.privateNotes].every(({ isDurable }) => isDurable) ||
      event.preventDefault(),
  );
}

const id = location.pathname.split("/").at(-1) ?? "";
const key = readBoardKey(id) ?? "";
// Another link to this board differs only in its fragment, which loads no new page by itself.
addEventListener("hashchange", () => location.reload());
await loadLanguage();
const page = new Page(id, key);
keepFilterInAddress(page);
followNumberLinks(page);
searchComments(page);
page.sync.start();
page.offlineCopy.start();
applyTheme(page.preferences);
showBoard(page);
prepareToPrint(page);
listenToPerson(page);
rememberVisit(page);
followLifecycle(page);
followPerson(page);
