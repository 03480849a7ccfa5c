const ranks = [7, 10, 4];
let total = 0;

for (const rank of ranks) {
  total += rank;
}
console.log(total);
