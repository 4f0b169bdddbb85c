/** @import { Clock } from "./clock.js" */
import { systemClock } from "./clock.js";

/**
 * Makes a function that runs `action` at once, and then at most once in each interval. A call
 * within an interval runs at its end, so the last one is never lost.
 * @param {number} interval In milliseconds.
 * @param {() => void} action
 * @param {Clock} [clock]
 */
export function throttle(interval, action, clock = systemClock) {
  let [isResting, isWanted] = [false, false];
  const run = () => {
    isWanted = isResting;
    if (isResting) return;
    isResting = true;
    clock.after(interval, () => {
      isResting = false;
      if (isWanted) run();
    });
    action();
  };
  return run;
}
