import type { Picker } from '../given/pick.ts';
import { Deck } from './deck.ts';
import { Table } from './table.ts';

export function printDeck(): void {
  console.log(new Deck().toString());
}

export function printShuffled(pick: Picker): void {
  const deck = new Deck();
  deck.shuffle(pick);
  console.log(deck.toString());
}

export function printDeal(
  pick: Picker,
  players: number,
  decks: number,
): void {
  const deck = new Deck(decks);
  deck.shuffle(pick);
  const table = new Table(players);
  table.deal(deck);
  console.log(table.toString());
}
