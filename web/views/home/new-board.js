import { Draft } from "../../drafts/draft.js";
import { DraftStore, watchStorage } from "../../drafts/draft-store.js";
import { t } from "../../language/text.js";
import { h } from "../../lib/dom.js";
import { createBoard } from "../../sync/admin.js";
import { BASE } from "../../sync/api.js";
import { form, select, submitButton } from "../widgets/controls.js";
import { bindDraft } from "../widgets/draft-input.js";
import { openNewBoard } from "./board-list.js";

const TEMPLATES = /** @type {const} */ (["blank", "kanban", "sprint", "retrospective"]);

/** @type {DraftStore | undefined} */
let drafts;

/**
 * @param {string} adminKey Empty to make the board as whoever is signed in.
 * @param {(error: unknown) => void} onError
 */
export function newBoardForm(adminKey, onError) {
  const title = h("input", {
    type: "text",
    "aria-label": t("home.newTitle"),
    placeholder: t("home.newPlaceholder"),
    maxlength: 200,
  });
  if (!drafts) {
    // Several servers may share an origin, each under its own path.
    drafts = new DraftStore(BASE.pathname);
    watchStorage(drafts);
  }
  const draft = bindDraft(title, new Draft(drafts, { kind: "newBoard" }));
  const template = select(
    TEMPLATES.map((name) => [name, t(`template.${name}`)]),
    "blank",
  );
  template.setAttribute("aria-label", t("template.label"));
  const submit = submitButton(t("home.create"));
  const create = async () => {
    submit.disabled = true;
    try {
      const name = title.value.trim() || t("home.untitledBoard");
      const board = await createBoard(
        adminKey,
        name,
        template.value === "blank" ? undefined : template.value,
      );
      draft.clear();
      openNewBoard(board, adminKey);
    } catch (error) {
      onError(error);
    }
    submit.disabled = false;
  };
  return form("actions new-board", create, title, template, submit);
}
