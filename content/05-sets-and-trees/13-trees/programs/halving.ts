function placeOf(ranks: number[], wanted: number): number {
  let low = 0;
  let high = ranks.length - 1;
  while (low <= high) {
    const middle = Math.floor((low + high) / 2);
    if (wanted === ranks[middle]) return middle;
    if (wanted < ranks[middle]) high = middle - 1;
    else low = middle + 1;
  }
  return -1;
}

const hand = [2, 4, 5, 7, 9, 11, 13];
console.log(placeOf(hand, 9));
console.log(placeOf(hand, 3));
