// The board's `timer` field. Every `now` here is the server's time, in milliseconds.

/** @typedef {{seconds: number, ends?: string}} BoardTimer */

export const LONGEST_SECONDS = 86_400;

/**
 * Rounded up, so that it is 0 only when the time is over.
 * @param {BoardTimer} timer
 * @param {number} now
 */
export function secondsLeft({ seconds, ends }, now) {
  if (ends === undefined) return seconds;
  // One page's idea of the server's time is a little off another's, which must not show as 5:01.
  return Math.min(Math.max(Math.ceil((Date.parse(ends) - now) / 1000), 0), seconds);
}

/**
 * @param {number} seconds
 * @param {number} now
 * @returns {BoardTimer}
 */
export function started(seconds, now) {
  return { seconds, ends: new Date(now + seconds * 1000).toISOString() };
}

/**
 * @param {BoardTimer} timer
 * @param {number} now
 * @returns {BoardTimer}
 */
export function pausedOrResumed(timer, now) {
  const seconds = secondsLeft(timer, now);
  return timer.ends ? { seconds } : started(seconds, now);
}

/**
 * A timer that has run out starts again from now.
 * @param {BoardTimer} timer
 * @param {number} more In seconds.
 * @param {number} now
 * @returns {BoardTimer}
 */
export function extended(timer, more, now) {
  const seconds = Math.min(secondsLeft(timer, now) + more, LONGEST_SECONDS);
  return timer.ends ? started(seconds, now) : { seconds };
}

/**
 * "4:05", or "1:04:05".
 * @param {number} seconds
 */
export function formatTimeLeft(seconds) {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const parts = hours > 0 ? [hours, minutes, seconds % 60] : [minutes, seconds % 60];
  return parts.map((part, index) => String(part).padStart(index > 0 ? 2 : 1, "0")).join(":");
}
