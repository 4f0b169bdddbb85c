/**
 * The values in order, in arrays of at most `size`.
 * @template Value
 * @param {readonly Value[]} values
 * @param {number} size
 */
export function batches(values, size) {
  const length = Math.ceil(values.length / size);
  return Array.from({ length }, (_, index) => values.slice(index * size, (index + 1) * size));
}
