function points(rank: number): number {
  if (rank > 10) rank = 10;
  return rank;
}

function handValue(first: number, second: number): number {
  const total = points(first) + points(second);
  return total;
}

const rank = 12;
const value = handValue(rank, 5);
console.log(`rank ${rank}, value ${value}`);
