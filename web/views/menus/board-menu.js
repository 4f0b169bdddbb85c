/** @import { Page } from "../../page.js" */
/** @import { MeetingMenuNeeds } from "../meeting/meeting-menu.js" */

import { t } from "../../language/text.js";
import { h } from "../../lib/dom.js";
import { openMeetingMenu } from "../../meeting/offer-meetings.js";
import { BOARD } from "../../model/protocol.js";
import { titleOf } from "../../model/words.js";
import { BASE } from "../../sync/api.js";
import { explain } from "../../sync/http.js";
import { forgetBoard } from "../../sync/saved-keys.js";
import { downloadExport } from "../../transfer/downloads.js";
import { confirmFirst } from "../widgets/modal.js";
import { Popover } from "../widgets/popover.js";
import { openDraftsDialog } from "./drafts-dialog.js";
import { openKeysDialog } from "./keys-dialog.js";

/**
 * @typedef {Pick<Page, "api" | "drafts" | "id" | "messages" | "navigation" | "store">
 *   & MeetingMenuNeeds} BoardMenuNeeds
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
  const { store, navigation, api, messages } = services;
  const title = titleOf(store.tree, BOARD);
  /** @param {unknown} error */
  const report = (error) => messages.show({ text: explain(error), isProblem: true });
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

  const menu = new Popover(anchor, t("boardMenu.label"));
  menu.show(
    menu.item("activity", t("boardMenu.activity"), () => navigation.go({ view: "activity" })),
    menu.item("archive", t("boardMenu.archive"), () => navigation.go({ view: "archive" })),
    store.canEdit && menu.item("timer", t("meeting.open"), () => openMeetingMenu(services, anchor)),
    services.drafts.all.length > 0 &&
      menu.item("edit", t("boardMenu.drafts"), () => openDraftsDialog(services)),
    menu.item("keyboard", t("boardMenu.shortcuts"), openKeysDialog),
    h("hr"),
    ...EXPORTS.map(({ format, name, extension }) =>
      menu.item("download", t("boardMenu.export", { format: name }), () =>
        downloadExport({ api, messages }, format, `${title}.${extension}`),
      ),
    ),
    store.role === "owner" && h("hr"),
    store.role === "owner" &&
      menu.item(
        "trash",
        t("boardMenu.delete"),
        () => confirmFirst(question, () => deleteBoard().catch(report)),
        "warning",
      ),
  );
}
