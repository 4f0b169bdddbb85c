/** @import { Box } from "./geometry.js" */
import { h } from "./dom.js";

/**
 * Scrolls whatever lies around an element, as little as will show a box. The browser does that only
 * for elements, so one stands in for the box, which may be of a row that is not drawn.
 * @param {HTMLElement} element
 * @param {Box} box
 */
export function scrollAroundToShow(element, { x, y, width, height }) {
  const standIn = h("div");
  Object.assign(standIn.style, {
    position: "absolute",
    top: 0,
    left: 0,
    width: `${width}px`,
    height: `${height}px`,
  });
  element.after(standIn);
  const origin = standIn.getBoundingClientRect();
  Object.assign(standIn.style, { left: `${x - origin.x}px`, top: `${y - origin.y}px` });
  standIn.scrollIntoView({ block: "nearest", inline: "nearest" });
  standIn.remove();
}
