import type { Pile, Refusal } from './pile.ts';
import type { SolitaireCard } from './solitaire-card.ts';

export function whyNotMove(source: Pile, target: Pile): Refusal {
  if (source === target) return 'A pile cannot move onto itself.';
  const refusal = source.whyNotGive(target);
  if (refusal !== null) return refusal;
  const card = target.choose(source.offer());
  return target.whyNotTake(card);
}

/** Makes a move that `whyNotMove` has allowed. */
export function moveCards(source: Pile, target: Pile): SolitaireCard[] {
  const first = target.choose(source.offer());
  const run = source.takeFrom(first);
  for (const card of run) target.add(card);
  return run;
}
