// Offsets along an axis count from where reading starts. On a right-to-left page that is the right
// edge, so code that goes through an axis needs no case for either direction.

/** @import { Box, Point } from "./geometry.js" */
import { clamp } from "./geometry.js";

/**
 * @typedef {object} Axis
 * @property {"x" | "y"} name
 * @property {"width" | "height"} size
 * @property {"insetInlineStart" | "top"} inset The style that places an element at an offset.
 * @property {() => number} sign 1 if offsets grow with screen coordinates, and -1 if against them.
 * @property {"scrollLeft" | "scrollTop"} scroll
 */

/** The way that text runs. @type {Axis} */
export const INLINE = {
  name: "x",
  size: "width",
  inset: "insetInlineStart",
  scroll: "scrollLeft",
  sign: () => (isRightToLeft() ? -1 : 1),
};

/** From top to bottom. @type {Axis} */
export const BLOCK = {
  name: "y",
  size: "height",
  inset: "top",
  scroll: "scrollTop",
  sign: () => 1,
};

export function isRightToLeft() {
  return document.dir === "rtl";
}

/**
 * How far a point is from a box's start.
 * @param {Axis} axis
 * @param {Box} box
 * @param {Point} point
 */
export function offsetOfPoint({ name, size, sign }, box, point) {
  return sign() > 0 ? point[name] - box[name] : box[name] + box[size] - point[name];
}

/**
 * How far the start of `inner` is from a box's start.
 * @param {Axis} axis
 * @param {Box} box
 * @param {Box} inner
 */
export function offsetOfBox(axis, box, inner) {
  return offsetOfPoint(axis, box, inner) - (axis.sign() > 0 ? 0 : inner[axis.size]);
}

/**
 * The part of a box that begins at an offset and has a given length.
 * @param {Axis} axis
 * @param {Box} box
 * @param {number} offset
 * @param {number} length
 * @returns {Box}
 */
export function slice({ name, size, sign }, box, offset, length) {
  const { x, y, width, height } = box;
  const start = box[name] + (sign() > 0 ? offset : box[size] - offset - length);
  return { x, y, width, height, [name]: start, [size]: length };
}

/**
 * How far an element is scrolled from its start.
 * @param {Axis} axis
 * @param {Element} scroller
 */
export function scrollOffset({ scroll, sign }, scroller) {
  return sign() * scroller[scroll];
}

/**
 * @param {Axis} axis
 * @param {Element} scroller
 * @param {number} offset
 */
export function scrollToOffset({ scroll, sign }, scroller, offset) {
  scroller[scroll] = sign() * offset;
}

/**
 * A CSS transform that moves an element towards the axis's end.
 * @param {Axis} axis
 * @param {number} distance
 */
export function translateAlong({ name, sign }, distance) {
  return `translate${name.toUpperCase()}(${sign() * distance}px)`;
}

/** The arrow keys that lead back and forward along a line of text. */
export function inlineArrowKeys() {
  return isRightToLeft() ? ["ArrowRight", "ArrowLeft"] : ["ArrowLeft", "ArrowRight"];
}

/**
 * A point in thousandths of a box, which means the same on a screen of any size and direction.
 * @param {Box} box
 * @param {Point} point
 * @returns {[number, number]}
 */
export function toThousandths(box, point) {
  const [x, y] = [INLINE, BLOCK].map((axis) => {
    const fraction = offsetOfPoint(axis, box, point) / (box[axis.size] || 1);
    return Math.round(1000 * clamp(fraction, 0, 1));
  });
  return [x, y];
}

/**
 * @param {Box} box
 * @param {number} x
 * @param {number} y
 * @returns {Point}
 */
export function fromThousandths(box, x, y) {
  return {
    x: slice(INLINE, box, (box.width * x) / 1000, 0).x,
    y: box.y + (box.height * y) / 1000,
  };
}
