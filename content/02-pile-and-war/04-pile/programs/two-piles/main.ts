import { Pile } from '#lib/games/war/pile.ts';
import { anyCards } from './any-cards.ts';

const [first, second] = anyCards(3, 2);
const hand = Pile.of(first);
const pot = Pile.of(second);

pot.putAtBottom(hand.takeTop());
hand.putOnTop(pot.takeTop());
pot.putAtBottom(pot.takeTop());
pot.putOnTop(hand.takeTop());
