/**
 * The first index that passes a test which all later ones pass too, or `length` if none does.
 * @param {number} length
 * @param {(index: number) => boolean} test
 */
export function firstIndexWhere(length, test) {
  let [low, high] = [0, length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (test(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}
