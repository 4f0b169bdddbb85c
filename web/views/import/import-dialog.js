/** @import { Page } from "../../page.js" */

import { t } from "../../language/text.js";
import { h } from "../../lib/dom.js";
import { randomId } from "../../lib/ids.js";
import { importCards } from "../../sync/imports.js";
import { openModal } from "../widgets/modal.js";
import { ImportFlow } from "./import-flow.js";

/** @typedef {Pick<Page, "api" | "commands" | "outbox" | "preferences">} ImportNeeds */

/**
 * Previews a file, and adds its cards to the open board as one step that can be undone.
 * @param {ImportNeeds} services
 * @param {File} file
 */
export function openImportDialog({ api, commands, outbox, preferences }, file) {
  const target = { key: api.key, board: api.id };
  let id = randomId();
  const flow = new ImportFlow(file, {
    target,
    action: t("import.add"),
    onCancel: () => dialog.close(),
    async commit(choices, options) {
      const op = { id, by: preferences.name, client: outbox.client };
      const { report } = await importCards(target, file, { ...choices, ...op }, options).catch(
        (error) => {
          // After a lost answer, the same id finds out what happened. After a refusal, it is used up.
          if (error.status === 409) id = randomId();
          throw error;
        },
      );
      dialog.close();
      commands.adopt(id, t("import.added", { count: report.counts.cards }));
    },
  });
  const dialog = openModal(
    t("import.intoTitle"),
    h("p", { class: "hint" }, t("import.intoHint")),
    flow.element,
  );
  dialog.classList.add("wide");
  dialog.addEventListener("close", () => flow.isCommitting || flow.stop());
}
