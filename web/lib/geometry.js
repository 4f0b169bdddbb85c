/** @typedef {{x: number, y: number}} Point */
/** @typedef {{x: number, y: number, width: number, height: number}} Box */

/**
 * @param {number} value
 * @param {number} low
 * @param {number} high
 */
export function clamp(value, low, high) {
  return Math.max(low, Math.min(high, value));
}

/**
 * @param {Point} a
 * @param {Point} b
 */
export function distance(a, b) {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

/**
 * @param {Box} box
 * @returns {Point}
 */
export function centre(box) {
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/**
 * The point of a box that is nearest to another point.
 * @param {Box} box
 * @param {Point} point
 * @returns {Point}
 */
export function nearest(box, point) {
  return {
    x: clamp(point.x, box.x, box.x + box.width),
    y: clamp(point.y, box.y, box.y + box.height),
  };
}

/**
 * @param {MouseEvent} event
 * @returns {Point}
 */
export function pointOf(event) {
  return { x: event.clientX, y: event.clientY };
}

/** @param {Point} point */
export function translate({ x, y }) {
  return `translate(${Math.round(x)}px, ${Math.round(y)}px)`;
}

/**
 * What two boxes share. A side is negative if they do not meet.
 * @param {Box} a
 * @param {Box} b
 * @returns {Box}
 */
export function intersection(a, b) {
  const [x, y] = [Math.max(a.x, b.x), Math.max(a.y, b.y)];
  return {
    x,
    y,
    width: Math.min(a.x + a.width, b.x + b.width) - x,
    height: Math.min(a.y + a.height, b.y + b.height) - y,
  };
}
