// The boards that this browser knows and, with the admin key, making and importing more.

import { Draft } from "../drafts/draft.js";
import { DraftStore, watchStorage } from "../drafts/draft-store.js";
import { t } from "../language/text.js";
import { fill, h, setAttribute } from "../lib/dom.js";
import { createBoard, listBoards } from "../sync/admin.js";
import { BASE, boardAddress } from "../sync/api.js";
import { explain, isWrongKey } from "../sync/http.js";
import { Preferences } from "../sync/preferences.js";
import { forgetAdminKey, knownBoards, readAdminKey } from "../sync/saved-keys.js";
import { applyTheme } from "../views/chrome/theme.js";
import { adminTile, knownBoardTiles } from "../views/home/board-list.js";
import { Importer } from "../views/home/importer.js";
import { form, submitButton } from "../views/widgets/controls.js";
import { bindDraft } from "../views/widgets/draft-input.js";

const adminKey = readAdminKey();
const maker = h("div", { class: "stack maker" });
const problem = h("p", { class: "problem", role: "alert" });
const known = h("section", { "aria-label": t("home.yourBoards") });
const others = h("section", { "aria-label": t("home.otherBoards") });
let importer = adminKey ? new Importer(adminKey, showBoards) : undefined;

/**
 * @param {HTMLElement} section
 * @param {HTMLElement[]} tiles
 */
function showTiles(section, tiles) {
  section.hidden = tiles.length === 0;
  fill(
    section,
    h("h2", {}, section.getAttribute("aria-label")),
    h("ul", { class: "tiles" }, ...tiles),
  );
}

async function showBoards() {
  showTiles(known, knownBoardTiles(showBoards));
  if (!adminKey || !importer) return showTiles(others, []);
  try {
    const boards = await listBoards(adminKey);
    const owned = new Map(knownBoards().map(([id, { keys }]) => [id, keys.owner]));
    showTiles(others, boards.filter(({ id, keys }) => owned.get(id) !== keys.owner).map(adminTile));
  } catch (error) {
    report(error);
  }
}

/** @param {unknown} error */
function report(error) {
  problem.textContent = isWrongKey(error) ? t("home.wrongAdminKey") : explain(error);
  if (!isWrongKey(error)) return;
  forgetAdminKey();
  importer = undefined;
  fill(maker);
}

/** @param {string} key */
function newBoardForm(key) {
  const title = h("input", {
    type: "text",
    "aria-label": t("home.newTitle"),
    placeholder: t("home.newPlaceholder"),
    maxlength: 200,
  });
  // Several servers may share an origin, each under its own path.
  const drafts = new DraftStore(BASE.pathname);
  watchStorage(drafts);
  const draft = bindDraft(title, new Draft(drafts, { kind: "newBoard" }));
  const submit = submitButton(t("home.create"));
  const create = async () => {
    submit.disabled = true;
    try {
      const { id, keys } = await createBoard(key, title.value.trim() || t("home.untitledBoard"));
      draft.clear();
      location.assign(`${boardAddress(id)}#${keys.owner}`);
    } catch (error) {
      report(error);
    }
    submit.disabled = false;
  };
  return form("actions new-board", create, title, submit);
}

function listenForFiles() {
  for (const type of /** @type {const} */ (["dragenter", "dragover", "dragleave", "drop"])) {
    addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setAttribute(document.body, "data-receiving", type === "dragenter" || type === "dragover");
      if (type !== "drop") return;
      if (importer) importer.receive([...event.dataTransfer.files]);
      else problem.textContent = t("home.noAdminKey");
    });
  }
}

applyTheme(new Preferences());
if (adminKey) fill(maker, newBoardForm(adminKey), importer?.element);
else fill(maker, h("p", { class: "hint" }, t("home.noAdminKey")));
const tagline = h("p", { class: "tagline" }, t("home.tagline"));
document.querySelector("main")?.append(tagline, maker, problem, known, others);
listenForFiles();
addEventListener("hashchange", () => location.reload());
// Also on coming back, when the browser shows the page as it was left.
addEventListener("pageshow", showBoards);
