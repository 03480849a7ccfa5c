function looksFor(deck: number[], wanted: number): number {
  let low = 0;
  let high = deck.length - 1;
  let looks = 0;
  while (low <= high) {
    const middle = Math.floor((low + high) / 2);
    looks++;
    if (wanted === deck[middle]) break;
    if (wanted < deck[middle]) high = middle - 1;
    else low = middle + 1;
  }
  return looks;
}

const deck = Array.from({ length: 52 }, (_, index) => index + 1);
const everySearch = deck.map((wanted) => looksFor(deck, wanted));
console.log('Most looks:', Math.max(...everySearch));
