const ranks = [9, 4, 7];
let said = '';

function say(from: number): void {
  if (from === ranks.length) return;
  const rank = ranks[from];
  say(from + 1);
  said += `${rank} `;
}

say(0);
console.log(said);
