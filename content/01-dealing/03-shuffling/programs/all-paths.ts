import { swapWithAny } from '#lib/cards/shuffles.ts';

function orderAfter(answers: number[]): string {
  const cards = [1, 2, 3];
  swapWithAny(cards, () => answers.shift()!);
  return cards.join('');
}

const paths = new Map<string, number>();
for (const first of [0, 1, 2]) {
  for (const second of [0, 1, 2]) {
    for (const third of [0, 1, 2]) {
      const order = orderAfter([first, second, third]);
      paths.set(order, (paths.get(order) ?? 0) + 1);
    }
  }
}

const isEven = new Set(paths.values()).size === 1;
console.log(`${paths.size} orders, ${isEven ? 'even' : 'uneven'}`);
