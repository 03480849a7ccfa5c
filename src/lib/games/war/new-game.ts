import { Card } from '#lib/cards/card.ts';
import { boundedPicker } from '#lib/random/pickers.ts';
import type { WarInput } from './input.ts';
import { STANDARD_RULES } from './rules.ts';
import { War } from './war.ts';

export function newGame({ seed, hands, ...switches }: WarInput): War {
  const rules = { ...STANDARD_RULES, ...switches };
  const cards = hands?.map((hand) =>
    hand.map(({ rank, suit }) => new Card(rank, suit)),
  );
  return new War(boundedPicker(seed), rules, cards);
}
