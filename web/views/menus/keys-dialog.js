import { lookUp, t } from "../../language/text.js";
import { h } from "../../lib/dom.js";
import { IS_APPLE } from "../../lib/keys.js";
import { openModal } from "../widgets/modal.js";

export const COMMAND = IS_APPLE ? "⌘" : "Ctrl";

/** The keys and what they do. Keys that are pressed together or instead are set apart by spaces. */
function shortcuts() {
  return [
    {
      heading: t("keys.anywhere"),
      keys: {
        "← ↑ ↓ →": t("keys.moveFocus"),
        [`${COMMAND} K`]: t("keys.palette"),
        N: t("keys.add"),
        "/": t("keys.search"),
        F: t("keys.filter"),
        [`${COMMAND} Z`]: t("keys.undo"),
        [`${COMMAND} Shift Z`]: t("keys.redo"),
        [`${COMMAND} A`]: t("keys.selectAll"),
        [`${COMMAND} V`]: t("keys.paste"),
        Esc: t("keys.escape"),
        "?": t("keys.help"),
      },
    },
    {
      heading: t("keys.onCard"),
      keys: {
        Space: t("keys.lift"),
        Enter: t("keys.open"),
        X: t("keys.select"),
        E: t("keys.rename"),
        M: t("keys.move"),
        "L P": t("keys.tags"),
        A: t("keys.assignMe"),
        U: t("keys.due"),
        D: t("keys.done"),
        V: t("votes.add"),
        "⇧ V": t("votes.takeBack"),
        Delete: t("keys.archive"),
      },
    },
    {
      heading: t("keys.whileDragging"),
      keys: {
        "← ↑ ↓ →": t("keys.aim"),
        "Enter Space": t("keys.drop"),
        Esc: t("keys.cancel"),
        "PgUp PgDn": t("keys.aimAtLane"),
        T: t("keys.aimAtTray"),
        A: t("keys.addToDrag"),
        I: t("keys.aimInto"),
        C: t("keys.copy"),
        Delete: t("keys.aimAtArchive"),
      },
    },
  ];
}

/** @param {string} pressed */
export function keycaps(pressed) {
  return pressed.split(" ").map((key) => h("kbd", {}, lookUp(`keycap.${key}`) ?? key));
}

export function openKeysDialog() {
  const groups = shortcuts().map(({ heading, keys }) => {
    const rows = Object.entries(keys).flatMap(([pressed, meaning]) => [
      h("dt", {}, meaning),
      h("dd", {}, ...keycaps(pressed)),
    ]);
    return h("div", {}, h("h3", {}, heading), h("dl", {}, ...rows));
  });
  openModal(t("keys.title"), h("div", { class: "keys" }, ...groups)).classList.add("wide");
}
