const ranks = [9, 10, 2];
ranks.sort();
console.log(ranks.join(' '));
