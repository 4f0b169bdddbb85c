/** @import { MyBoard } from "../../sync/account-api.js" */
import { t } from "../../language/text.js";
import { h, setAttribute, setText } from "../../lib/dom.js";
import { boardAddress } from "../../sync/api.js";
import { iconButton } from "../widgets/controls.js";

/** One of an account's boards, with its star and how much has changed since the last visit. */
export class MemberTile {
  #title = h("strong", { dir: "auto" });
  #role = h("small");
  #changes = h("small", { class: "changes" });
  #star;
  #isStarred = false;

  /**
   * @param {string} id
   * @param {(isStarred: boolean) => void} onStar
   */
  constructor(id, onStar) {
    this.#star = iconButton("star", "", () => onStar(!this.#isStarred));
    const facts = h("span", { class: "tile-facts" }, this.#role, this.#changes);
    const link = h("a", { href: boardAddress(id) }, this.#title, facts);
    this.element = h("li", { class: "tile" }, link, this.#star);
  }

  /** @param {MyBoard} board */
  show({ title, role, starred, changes }) {
    const name = title || t("common.untitled");
    this.#isStarred = starred;
    setText(this.#title, name);
    setText(this.#role, t(`myBoards.${role}`));
    setText(this.#changes, changes ? t("myBoards.changes", { count: changes }) : "");
    for (const attribute of ["aria-label", "title"])
      setAttribute(this.#star, attribute, t("myBoards.star", { title: name }));
    setAttribute(this.#star, "aria-pressed", String(starred));
  }
}
