/** @import { Page } from "../../page.js" */
import { t } from "../../language/text.js";
import { h, setText } from "../../lib/dom.js";
import { BOARD } from "../../model/protocol.js";
import { titleOf } from "../../model/words.js";
import { explain } from "../../sync/http.js";
import { savedAdminKey } from "../../sync/saved-keys.js";
import { openNewBoard } from "../home/board-list.js";
import { button, form, labelled, submitButton } from "../widgets/controls.js";
import { openModal } from "../widgets/modal.js";

/**
 * Asks for a title, copies the board, and opens the copy.
 * @param {Pick<Page, "api" | "store">} services
 */
export function openDuplicateDialog({ api, store }) {
  const suggested = t("duplicate.suggested", { title: titleOf(store.tree, BOARD) });
  const title = h("input", { type: "text", value: suggested, maxlength: 200, dir: "auto" });
  const problem = h("p", { class: "problem", role: "alert" });
  const submit = submitButton(t("duplicate.submit"));
  const duplicate = async () => {
    submit.disabled = true;
    try {
      const adminKey = store.account ? undefined : savedAdminKey();
      openNewBoard(await api.duplicate(title.value.trim() || suggested, adminKey), adminKey ?? "");
    } catch (error) {
      setText(problem, explain(error));
    }
    submit.disabled = false;
  };
  const dialog = openModal(
    t("duplicate.title"),
    form(
      "stack",
      duplicate,
      labelled(t("home.newTitle"), title),
      problem,
      h(
        "div",
        { class: "actions end" },
        button(t("common.cancel"), () => dialog.close()),
        submit,
      ),
    ),
  );
  title.focus();
  title.select();
}
