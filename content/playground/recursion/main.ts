// Every order of three cards. Each frame in Call stack has its own `dealt`.
function printOrders(dealt: string[], left: string[]): void {
  if (left.length === 0) {
    console.log(dealt.join(' '));
    return;
  }
  for (const card of left) {
    const others = left.filter((other) => other !== card);
    printOrders([...dealt, card], others);
  }
}

printOrders([], ['A♠', 'K♥', 'Q♦']);
