/** @import { Action } from "../../actions/registry.js" */
/** @import { Page } from "../../page.js" */
/** @import { ImportNeeds } from "../import/import-dialog.js" */
/** @import { MeetingMenuNeeds } from "../meeting/meeting-menu.js" */
/** @import { HistoryDialogNeeds, Tab } from "../past/history-dialog.js" */

import { t } from "../../language/text.js";
import { h } from "../../lib/dom.js";
import { chooseFiles } from "../../lib/files.js";
import { openMeetingMenu } from "../../meeting/offer-meetings.js";
import { BOARD } from "../../model/protocol.js";
import { titleOf } from "../../model/words.js";
import { BASE } from "../../sync/api.js";
import { explain } from "../../sync/http.js";
import { forgetBoard, savedAdminKey } from "../../sync/saved-keys.js";
import { downloadExport } from "../../transfer/downloads.js";
import { feedAction, webhooksAction } from "../automation/offers.js";
import { confirmFirst } from "../widgets/modal.js";
import { Popover } from "../widgets/popover.js";
import { openDraftsDialog } from "./drafts-dialog.js";
import { openKeysDialog } from "./keys-dialog.js";

/**
 * @typedef {Pick<Page, "actions" | "api" | "drafts" | "id" | "messages" | "navigation" | "store">
 *   & HistoryDialogNeeds & ImportNeeds & MeetingMenuNeeds} BoardMenuNeeds
 */

const EXPORTS = [
  { format: "json", name: "JSON", extension: "json" },
  { format: "csv", name: "CSV", extension: "csv" },
  { format: "markdown", name: "Markdown", extension: "md" },
];

/**
 * @param {BoardMenuNeeds} services
 * @param {HTMLElement} anchor
 */
export function openBoardMenu(services, anchor) {
  const { general, copying, deleting } = boardActions(services);
  const menu = new Popover(anchor, t("boardMenu.label"));
  menu.show(
    menu.item("command", t("boardMenu.palette"), () => services.actions.wanted.emit()),
    ...menu.rows(general),
    h("hr"),
    ...menu.rows(copying),
    deleting.length > 0 && h("hr"),
    ...menu.rows(deleting),
  );
}

/**
 * The menu's actions by group. The palette offers them too.
 * @param {BoardMenuNeeds} services
 * @returns {Record<"general" | "copying" | "deleting", (Action | false)[]>}
 */
export function boardActions(services) {
  const { store, navigation, api, messages } = services;
  const title = titleOf(store.tree, BOARD);
  /** @param {unknown} error */
  const report = (error) => messages.show({ text: explain(error), isProblem: true });
  /** @param {Tab} tab */
  const openHistory = (tab) =>
    import("../past/history-dialog.js").then(
      ({ HistoryDialog }) => new HistoryDialog(services, tab),
      report,
    );
  const deleteBoard = async () => {
    await api.delete();
    forgetBoard(services.id);
    location.assign(BASE);
  };
  const question = {
    title: t("boardMenu.delete.title", { title }),
    text: t("boardMenu.delete.text"),
    action: t("boardMenu.delete.action"),
  };

  /** @type {Action} */
  const deletion = {
    icon: "trash",
    label: t("boardMenu.delete"),
    run: () => confirmFirst(question, () => deleteBoard().catch(report)),
    look: "warning",
  };
  return {
    general: [
      {
        icon: "activity",
        label: t("boardMenu.activity"),
        run: () => navigation.go({ view: "activity" }),
      },
      { icon: "history", label: t("past.open"), run: () => openHistory("past") },
      { icon: "chart", label: t("past.openCharts"), run: () => openHistory("charts") },
      {
        icon: "archive",
        label: t("boardMenu.archive"),
        run: () => navigation.go({ view: "archive" }),
      },
      store.canEdit && {
        icon: "timer",
        label: t("meeting.open"),
        run: (anchor) => openMeetingMenu(services, anchor),
      },
      services.drafts.all.length > 0 && {
        icon: "edit",
        label: t("boardMenu.drafts"),
        run: () => openDraftsDialog(services),
      },
      { icon: "keyboard", label: t("boardMenu.shortcuts"), keys: "?", run: openKeysDialog },
    ],
    copying: [
      Boolean(store.account ?? savedAdminKey()) && {
        icon: "copy",
        label: t("boardMenu.duplicate"),
        run: async () => (await import("./duplicate-dialog.js")).openDuplicateDialog(services),
      },
      { icon: "print", label: t("boardMenu.print"), run: () => print() },
      ...EXPORTS.map(
        ({ format, name, extension }) =>
          /** @satisfies {Action} */ ({
            icon: "download",
            label: t("boardMenu.export", { format: name }),
            run: () => downloadExport({ api, messages }, format, `${title}.${extension}`),
          }),
      ),
      store.canEdit && {
        icon: "download",
        label: t("import.exportArchive"),
        run: () => downloadExport({ api, messages }, "archive", `${title}.tar`),
      },
      store.canEdit && {
        icon: "upload",
        label: t("import.into"),
        run: () =>
          chooseFiles({}, async ([file]) => {
            if (file) (await import("../import/import-dialog.js")).openImportDialog(services, file);
          }),
      },
      feedAction(api),
      store.role === "owner" && webhooksAction(api),
    ],
    deleting: store.role === "owner" ? [deletion] : [],
  };
}
