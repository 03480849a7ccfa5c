import { position } from '#lib/cards/notation.ts';
import { fisherYates, type Shuffle } from '#lib/cards/shuffles.ts';
import type { WarInput } from '#lib/games/war/input.ts';
import { STANDARD_RULES } from '#lib/games/war/rules.ts';
import { War } from '#lib/games/war/war.ts';
import { boundedPicker } from '#lib/random/pickers.ts';
import { Card } from '#lib/cards/card.ts';

/** With no shuffle after the deal, no position need be forgotten. */
class UnshuffledWar extends War {
  readonly #everSeen = new Set<string>();

  override rememberPosition(): void {
    this.#everSeen.add(this.#position());
  }

  override isRepeating(): boolean {
    return this.#everSeen.has(this.#position());
  }

  #position(): string {
    return position([...this.hands, this.pot]);
  }
}

function deckOnly(): Shuffle {
  let isDealt = false;
  return (cards, pick) => {
    if (!isDealt) fisherYates(cards, pick);
    isDealt = true;
  };
}

export function newGame({ seed, hands, ...switches }: WarInput): War {
  const rules = { ...STANDARD_RULES, ...switches, shuffle: deckOnly() };
  const cards = hands?.map((hand) =>
    hand.map(({ rank, suit }) => new Card(rank, suit)),
  );
  return new UnshuffledWar(boundedPicker(seed), rules, cards);
}
