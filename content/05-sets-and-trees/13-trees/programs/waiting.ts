let said = '';

function say(rank: number): void {
  if (rank < 4) say(rank + 1);
  said += `${rank} `;
}

say(2);
console.log(said);
