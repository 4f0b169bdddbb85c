/** @import { Page } from "../../page.js" */

import { t } from "../../language/text.js";
import { h, setAttribute } from "../../lib/dom.js";
import { ARCHIVE } from "../../model/protocol.js";
import { button } from "../widgets/controls.js";
import { icon } from "../widgets/icons.js";

/** The archive zone and, for a finger, the copy toggle. They cover the top bar during a drag. */
export class DragBar {
  #services;
  #archive = h("div", { class: "archive-zone" }, icon("archive"), t("drag.archive"));
  #copy;

  /** @param {Pick<Page, "drags" | "dropTargets">} services */
  constructor(services) {
    this.#services = services;
    const toggleCopy = () => services.drags.askCopy(!services.drags.current?.asksCopy);
    this.#copy = button(t("common.copy"), toggleCopy, { icon: "copy", look: "copy-toggle" });
    this.element = h("div", { class: "drag-bar", hidden: true }, this.#archive, this.#copy);
    services.dropTargets.register(this.#archive, () => ({
      aim: { zone: "archive", to: { in: ARCHIVE } },
    }));
    // With one finger, dwelling on the button presses it. A second finger can tap it.
    services.dropTargets.register(this.#copy, () => ({ aim: null, onDwell: toggleCopy }));
  }

  draw() {
    const drag = this.#services.drags.current;
    setAttribute(this.element, "hidden", !drag?.items.length);
    setAttribute(this.#archive, "data-target", drag?.aim?.zone === "archive");
    setAttribute(this.#copy, "hidden", drag?.input !== "touch");
    setAttribute(this.#copy, "aria-pressed", String(drag?.asksCopy === true));
  }
}
