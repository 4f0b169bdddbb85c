/** @import { Page } from "../../page.js" */
/** @import { OtherBoard } from "../../sync/other-boards.js" */
import { t } from "../../language/text.js";
import { batches } from "../../lib/batches.js";
import { fill, h, setText } from "../../lib/dom.js";
import { randomId } from "../../lib/ids.js";
import { shownChildren, without } from "../../model/places.js";
import { BOARD, LIMITS } from "../../model/protocol.js";
import { Tree } from "../../model/tree.js";
import { aboutItems, titleOf } from "../../model/words.js";
import { BoardApi, boardAddress } from "../../sync/api.js";
import { explain, HttpError } from "../../sync/http.js";
import { otherBoards } from "../../sync/other-boards.js";
import { button, form, labelled, select, submitButton } from "../widgets/controls.js";
import { openModal } from "../widgets/modal.js";

/** @typedef {Pick<Page, "api" | "id" | "identity" | "messages" | "navigation" | "store">} TransferDialogNeeds */

/** Moves cards to a list of another board. The server does it, so it needs a connection. */
export class TransferDialog {
  #services;
  #cards;
  /** @type {OtherBoard[]} */
  #boards = [];
  #board = select([], undefined, () => this.#loadLists());
  #list = select([], undefined);
  #submit = submitButton(t("moveMenu.submit"));
  #problem = h("p", { class: "problem", role: "alert" });
  /** Trying again after a lost answer sends the same id, and so doubles nothing. */
  #attempt = randomId();
  /** @type {string[]} */
  #moved = [];
  #dialog;

  /**
   * @param {TransferDialogNeeds} services
   * @param {readonly string[]} cards
   */
  constructor(services, cards) {
    this.#services = services;
    this.#cards = cards;
    this.#submit.disabled = true;
    const cancel = button(t("common.cancel"), () => this.#dialog.close());
    this.#dialog = openModal(
      t("transfer.title", aboutItems(services.store.tree, cards)),
      form(
        "stack",
        () => this.#move(),
        h("p", { class: "hint" }, t("transfer.hint")),
        labelled(t("transfer.board"), this.#board),
        labelled(t("moveMenu.list"), this.#list),
        this.#problem,
        h("div", { class: "actions end" }, cancel, this.#submit),
      ),
    );
    this.#board.focus();
    this.#loadBoards();
  }

  get #chosen() {
    return this.#boards.find(({ id }) => id === this.#board.value);
  }

  async #loadBoards() {
    this.#boards = (await otherBoards(this.#services)).filter(({ canEdit }) => canEdit);
    fill(this.#board, ...this.#boards.map(({ id, title }) => h("option", { value: id }, title)));
    if (this.#boards.length > 0) return this.#loadLists();
    setText(this.#problem, t("transfer.noBoards"));
    for (const field of this.#dialog.querySelectorAll("label")) field.hidden = true;
  }

  async #loadLists() {
    const board = this.#chosen;
    if (!board) return;
    this.#submit.disabled = true;
    fill(this.#list);
    setText(this.#problem, "");
    try {
      const { snapshot } = await new BoardApi(board.id, board.key ?? "").snapshot();
      if (board !== this.#chosen) return;
      const tree = Tree.from(snapshot);
      const lists = shownChildren(tree, BOARD).filter((id) => !tree.item(id)?.locked);
      fill(this.#list, ...lists.map((id) => h("option", { value: id }, titleOf(tree, id))));
      this.#submit.disabled = lists.length === 0;
      if (lists.length === 0) setText(this.#problem, t("transfer.noLists"));
    } catch (error) {
      if (board === this.#chosen) setText(this.#problem, explain(error));
    }
  }

  async #move() {
    const { messages, navigation, store } = this.#services;
    const board = this.#chosen;
    if (!board) return;
    // The server would copy such a card without the changes that it has yet to hear of.
    if (this.#cards.some((id) => store.pending.has(id)))
      return setText(this.#problem, t("transfer.unsent"));
    this.#setBusy(true);
    try {
      await this.#send(board, this.#list.value);
    } catch (error) {
      if (this.#dialog.open) setText(this.#problem, explain(error));
      else messages.show({ text: explain(error), isProblem: true });
      return this.#setBusy(false);
    }
    this.#dialog.close();
    if (this.#moved.includes(navigation.card ?? "")) navigation.go(null);
    messages.show({
      text: t("transfer.done", { ...aboutItems(store.tree, this.#moved), board: board.title }),
      actions: [{ label: t("transfer.open"), run: () => location.assign(boardAddress(board.id)) }],
    });
  }

  /**
   * @param {OtherBoard} board
   * @param {string} list
   */
  async #send({ id: board, key }, list) {
    const { api, identity } = this.#services;
    const transfer = { id: this.#attempt, board, key, to: { in: list }, name: identity.name };
    try {
      for (const items of batches(without(this.#cards, this.#moved), LIMITS.dropItems))
        this.#moved.push(...Object.keys(await api.transfer({ ...transfer, items })));
    } catch (error) {
      // The server would give the same id the same refusal, even once its cause is gone.
      if (error instanceof HttpError && error.answer.code && error.status < 500)
        this.#attempt = randomId();
      throw error;
    }
  }

  /** @param {boolean} isBusy */
  #setBusy(isBusy) {
    for (const control of [this.#board, this.#list, this.#submit]) control.disabled = isBusy;
  }
}
