import { h } from "../../lib/dom.js";
import { openModal } from "../widgets/modal.js";

const COMMAND = /Mac|iP/.test(navigator.platform) ? "⌘" : "Ctrl";

/** What each key does, by heading. Keys that are pressed together or instead are set apart by spaces. */
const KEYS = {
  Anywhere: {
    "← ↑ ↓ →": "Move the focus",
    N: "Add a card",
    "/": "Search",
    F: "Filter",
    [`${COMMAND} Z`]: "Undo",
    [`${COMMAND} Shift Z`]: "Redo",
    [`${COMMAND} V`]: "Paste text, links or files",
    Esc: "Leave a field, deselect, close, clear the filter",
    "?": "Show these keys",
  },
  "On a card": {
    Space: "Lift",
    Enter: "Open",
    X: "Select",
    E: "Rename",
    M: "Move to…",
    "L P": "Labels, people",
    A: "Assign me",
    D: "Done",
    Delete: "Archive",
  },
  "While dragging": {
    "← ↑ ↓ →": "Aim",
    "Enter Space": "Drop",
    Esc: "Cancel",
    A: "Add the card below, or under the mouse",
    I: "Aim into the card above",
    C: "Copy (with a mouse, hold Alt)",
    Delete: "Aim at the archive",
  },
};

export function openKeysDialog() {
  const groups = Object.entries(KEYS).map(([heading, keys]) => {
    const rows = Object.entries(keys).flatMap(([pressed, meaning]) => [
      h("dt", {}, meaning),
      h("dd", {}, ...pressed.split(" ").map((key) => h("kbd", {}, key))),
    ]);
    return h("div", {}, h("h3", {}, heading), h("dl", {}, ...rows));
  });
  openModal("Keyboard shortcuts", h("div", { class: "keys" }, ...groups)).classList.add("wide");
}
