/** @import { Place } from "../../actions/navigation.js" */
/** @import { Page } from "../../page.js" */
import { ActivityView } from "./activity-view.js";
import { ArchiveView } from "./archive-view.js";
import { CardEditor } from "./card-editor.js";

/**
 * @param {Page} page
 * @param {Place} place
 */
export function makeContent(page, place) {
  if (place.view === "card") return new CardEditor(page, place.card);
  return place.view === "archive" ? new ArchiveView(page) : new ActivityView(page);
}
