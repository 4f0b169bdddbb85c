/** @import { Drag, Outcome } from "../../drag/session.js" */
/** @import { Box } from "../../lib/geometry.js" */
/** @import { DragWords } from "./drag-words.js" */

import { t } from "../../language/text.js";
import { INLINE, offsetOfBox } from "../../lib/axis.js";
import { ChangeDetector } from "../../lib/change-detector.js";
import { fill, h, setAttribute } from "../../lib/dom.js";
import { clamp } from "../../lib/geometry.js";
import { ARCHIVE } from "../../model/protocol.js";
import { icon } from "../widgets/icons.js";

const MARGIN = 6;

/** Says beside this page's drag what a drop would do, or why it would be refused. */
export class Badge {
  element = h("div", { class: "badge" });
  #width = 0;
  #inputs = new ChangeDetector();

  /**
   * @param {Drag} drag
   * @param {Outcome} outcome
   * @param {DragWords} words
   */
  draw(drag, outcome, words) {
    const { operation, reason } = outcome;
    const { zone, action, isReordering } = drag.aim ?? {};
    const aim = [zone, action?.label, isReordering];
    if (!this.#inputs.changed(operation, reason, ...aim, words.place, words.effects)) return;
    setAttribute(this.element, "data-problem", reason !== undefined);
    const [mark, text] = content(drag, outcome);
    const lines = [text, ...(reason ? [] : [words.place, words.effects])].filter(Boolean);
    fill(
      this.element,
      mark,
      lines.length > 0 && h("div", {}, ...lines.map((line) => h("div", {}, line))),
    );
    this.#width = this.element.firstChild ? this.element.offsetWidth : 0;
  }

  /**
   * @param {Box} preview The box of the element that the badge is in.
   * @param {number} windowWidth
   */
  keepOnScreen(preview, windowWidth) {
    const start = offsetOfBox(INLINE, { x: 0, y: 0, width: windowWidth, height: 0 }, preview);
    const wanted = clamp(start + MARGIN, MARGIN, windowWidth - this.#width - MARGIN);
    this.element.style.insetInlineStart = `${Math.round(wanted - start)}px`;
  }
}

/**
 * @param {Drag} drag
 * @param {Outcome} outcome
 */
function content({ aim, outside }, { operation, reason }) {
  const isCopy = operation === "copy";
  if (reason) return [icon(operation === "forbidden" ? "forbidden" : "alert"), reason];
  if (aim?.action) return [icon("card"), aim.action.label];
  if (aim?.to?.in === ARCHIVE) return [icon("archive"), t("drag.archive")];
  if (aim?.zone === "cover") return [icon("image"), t("drag.asCover")];
  if ((aim?.zone === "card" && !aim.isReordering) || aim?.zone === "panel") {
    const subcard = isCopy ? t("drag.copyAsSubcard") : t("drag.asSubcard");
    return [icon(isCopy ? "plus" : "into"), outside.length > 0 ? t("drag.addToCard") : subcard];
  }
  return isCopy ? [icon("plus"), t("common.copy")] : [];
}
