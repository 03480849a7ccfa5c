const DIGIT_BITS = 11;
const DIGITS = 1 << DIGIT_BITS;

/** The numbers of the writes, sorted by owner, then key, then time. A stable radix sort. */
export function sortWrites(owners: Int32Array, keys: Int32Array): Int32Array {
  let order = new Int32Array(owners.length);
  let spare = new Int32Array(owners.length);
  for (let write = 0; write < order.length; write++) order[write] = write;
  for (const column of [keys, owners]) {
    for (let shift = 0; shift < 32; shift += DIGIT_BITS) {
      if (sortByDigit(column, shift, order, spare)) [order, spare] = [spare, order];
    }
  }
  return order;
}

/** Returns false, having done nothing, if every write has the same digit. */
function sortByDigit(column: Int32Array, shift: number, from: Int32Array, to: Int32Array): boolean {
  const { length } = column;
  const next = new Int32Array(DIGITS);
  for (let write = 0; write < length; write++) next[(column[write] >>> shift) & (DIGITS - 1)]++;
  for (let digit = 0, total = 0; digit < DIGITS; digit++) {
    const count = next[digit];
    if (count === length) return false;
    next[digit] = total;
    total += count;
  }
  for (let index = 0; index < length; index++) {
    const write = from[index];
    to[next[(column[write] >>> shift) & (DIGITS - 1)]++] = write;
  }
  return true;
}
