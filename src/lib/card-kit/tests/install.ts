// @unrecorded
// Teaches the harness to compare cards by their faces, and to keep an answer from changing them.
import { isCard } from '#lib/card-kit/printing/is-card.ts';
import * as card from '#lib/cards/card.ts';
import * as notation from '#lib/cards/notation.ts';
import * as parse from '#lib/cards/parse.ts';
import { reliedOn } from '#lib/notebook/harness/guard.ts';
import { faceReaders } from '#lib/notebook/harness/snapshot.ts';

reliedOn.push(card, card.SUITS, card.Card.prototype, notation, parse);

faceReaders.push((value) => {
  if (!isCard(value)) return null;
  const text = notation.face(value);
  const isDown = Reflect.get(value, 'faceUp') === false;
  return isDown ? { text: `${text} (face down)` } : { text, isFace: true };
});
