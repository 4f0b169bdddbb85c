// The actions of the menus and the top bar, as the palette offers them.

/** @import { Action, Target } from "../../actions/registry.js" */
/** @import { Page } from "../../page.js" */
import { dropItems } from "../../actions/commands.js";
import { t } from "../../language/text.js";
import { TAG_SETS, tagName } from "../../model/cards.js";
import { ME } from "../../model/filter.js";
import { shownChildren } from "../../model/places.js";
import { BOARD } from "../../model/protocol.js";
import { titleOf } from "../../model/words.js";
import { BASE } from "../../sync/api.js";
import { repeatAction } from "../automation/offers.js";
import { openComposer } from "../board/open-composer.js";
import { changeActions } from "../chrome/changes-button.js";
import { boardActions } from "../menus/board-menu.js";
import { cardActions } from "../menus/card-actions.js";
import { copyLinks } from "../menus/card-menu.js";
import { openFilterMenu } from "../menus/filter-menu.js";
import { COMMAND } from "../menus/keys-dialog.js";
import { listActions, sortActions } from "../menus/list-actions.js";
import { openListMenu } from "../menus/list-menu.js";
import { openProfileMenu } from "../menus/profile-menu.js";
import { openRenamer } from "../menus/renamer.js";
import { openShareDialog } from "../share/share-dialog.js";

/** @typedef {(Action | false | undefined)[]} Offers */

/**
 * @param {Page} page
 * @param {Target} target
 */
export function standardActions(page, { cards, list }) {
  return [
    ...(cards.length > 0 ? forCards(page, cards) : []),
    ...forPage(page, list),
    ...(list ? forList(page, list) : []),
    // Beside a card's actions, “Archive” alone would be taken for the card's.
    ...Object.values(boardActions(page))
      .flat()
      .map((action) => action && { ...action, detail: t("board.label") }),
  ].flatMap((action) => action || []);
}

/**
 * @param {Page} page
 * @param {readonly string[]} cards
 * @returns {Offers}
 */
function forCards(page, cards) {
  const { commands, navigation, selection, store } = page;
  const { tree } = store;
  const [first] = cards;
  const isOne = cards.length === 1;
  /** @type {Offers} */
  const reading = [
    isOne &&
      navigation.card !== first && {
        icon: "card",
        label: t("cardMenu.open"),
        keys: "Enter",
        run: () => navigation.openCard(first),
      },
    { icon: "link", label: t("cardMenu.copyLink"), run: () => copyLinks(page, cards) },
    selection.size > 0 && {
      icon: "close",
      label: t("selection.clear"),
      run: () => selection.clear(),
    },
  ];
  if (!store.canEdit || tree.isArchived(first)) return reading;

  const tags = /** @type {const} */ (["labels", "assignees"]).flatMap((set) =>
    tree.children(TAG_SETS[set].root).map((tag) => {
      const isHeld = cards.every((id) => tree.item(id)?.[set]?.includes(tag));
      const name = tagName(tree.item(tag));
      return /** @satisfies {Action} */ ({
        icon: TAG_SETS[set].kind === "label" ? "label" : "person",
        label: isHeld ? t(`palette.${set}.remove`, { name }) : t(`palette.${set}.add`, { name }),
        run: () => commands.toggleMember(cards, set, tag),
        isMinor: true,
      });
    }),
  );
  const moves = shownChildren(tree, BOARD)
    .filter((list) => cards.some((id) => tree.parent(id) !== list))
    .map(
      (list) =>
        /** @satisfies {Action} */ ({
          icon: "move",
          label: t("palette.moveTo", { title: titleOf(tree, list) }),
          run: () => {
            commands.drop(dropItems("move", cards), { in: list });
            selection.clear();
          },
          isMinor: true,
        }),
    );
  return [
    ...Object.values(cardActions(page, cards)),
    isOne && repeatAction(page, first),
    isOne && {
      icon: "edit",
      label: t("cardMenu.rename"),
      keys: "E",
      run: (anchor) => openRenamer(page, first, anchor),
    },
    ...reading,
    ...tags,
    ...moves,
  ];
}

/**
 * @param {Page} page
 * @param {string} list
 * @returns {Offers}
 */
function forList(page, list) {
  const { tree, canEdit } = page.store;
  /** @type {Offers} */
  const actions = [
    ...listActions(page, list),
    ...(canEdit && !tree.item(list)?.locked ? sortActions(page, list) : []),
    canEdit && {
      icon: "edit",
      label: t("rename.list"),
      run: (anchor) => openRenamer(page, list, anchor),
    },
    canEdit && {
      icon: "more",
      label: t("list.menu"),
      run: (anchor) => openListMenu(page, list, anchor),
    },
  ];
  return actions.map((action) => action && { ...action, detail: titleOf(tree, list) });
}

/**
 * @param {Page} page
 * @param {string | undefined} list
 * @returns {Offers}
 */
function forPage(page, list) {
  const { commands, filter, focus, identity, layout, store } = page;
  const { tree, canEdit } = store;
  const lists = shownChildren(tree, BOARD);
  return [
    canEdit &&
      lists.length > 0 && {
        icon: "plus",
        label: t("composer.card.open"),
        keys: "N",
        run: () => openComposer(page, list ?? lists[0]),
      },
    canEdit && {
      icon: "plus",
      label: t("composer.list.open"),
      run: () => openComposer(page, BOARD),
    },
    {
      icon: "filter",
      label: t("filter.label"),
      keys: "F",
      run: (anchor) => openFilterMenu(page, anchor),
    },
    identity.person !== undefined &&
      !filter.choices.assignees.has(ME) && {
        icon: "person",
        label: t("palette.onlyMine"),
        run: () => filter.toggle("assignees", ME),
      },
    filter.isActive && {
      icon: "close",
      label: t("palette.clearFilter"),
      run: () => filter.clear(),
    },
    ...changeActions(page),
    commands.canUndo && {
      icon: "undo",
      label: t("common.undo"),
      keys: `${COMMAND} Z`,
      run: () => commands.undo(),
    },
    commands.canRedo && { icon: "redo", label: t("common.redo"), run: () => commands.redo() },
    { icon: "link", label: t("topBar.share"), run: () => openShareDialog(page) },
    canEdit && {
      icon: "edit",
      label: t("rename.board"),
      run: (anchor) => openRenamer(page, BOARD, anchor),
      isMinor: true,
    },
    {
      icon: "person",
      label: t("palette.settings"),
      run: (anchor) => openProfileMenu(page, anchor),
    },
    { icon: "board", label: t("topBar.allBoards"), run: () => location.assign(BASE) },
    ...(layout.arrange ? [] : lists).map(
      (id) =>
        /** @satisfies {Action} */ ({
          icon: "into",
          label: t("palette.goTo", { title: titleOf(tree, id) }),
          run: () => focus.moveTo(id),
          isMinor: true,
        }),
    ),
  ];
}
