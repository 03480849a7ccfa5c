import type { Arrangement } from './arrange.ts';
import type { Label } from './lay-pile.ts';
import type { Scene } from './scene.ts';

/** The names of the variables that refer to cards in piles, each at the foot of its card. */
export function tagsOf({ cards, fontSize }: Arrangement, variables: Scene['variables']): Label[] {
  const widthOf = ({ text }: { text: string }): number => (text.length * 0.52 + 0.6) * fontSize;
  const line = fontSize * 1.15;
  const tags: Label[] = [];
  for (const { card, pile, x, y, showing, height, buried } of cards) {
    const text = variables.get(card.id)?.join(', ');
    if (!text || pile === null || buried) continue;
    const middle = Math.max(x + showing / 2, widthOf({ text }) / 2);
    const tag = { text, x: middle, y: y + height - line * 0.9, centred: true };
    const clashes = (other: Label): boolean =>
      Math.abs(other.y - tag.y) < line - 1 &&
      Math.abs(other.x - tag.x) < (widthOf(other) + widthOf(tag)) / 2;
    while (tags.some(clashes)) tag.y -= line;
    tags.push(tag);
  }
  return tags;
}
