import { codes } from '#lib/cards/notation.ts';
import { describeMoves } from '#lib/table/moves.ts';
import { places } from '#lib/table/places.ts';
import { record } from '../support/record.ts';

const row = (name) => ({ name, path: [name], spread: 'row' });
export const twoRows = { piles: [row('deck'), row('hand')] };

/** Records `body`, which starts on line 2, with AS 2S 3S in `deck` and nothing in `hand`. */
export function recordRows(body) {
  const cards = "[1, 2, 3].map((rank) => ({ rank, suit: 'spades' }))";
  return record(`let deck: any = ${cards}, hand: any = [];\n${body}`);
}

export const pilesOf = (scene) => scene.piles.map((cards) => codes(cards).join(' '));

/** The sentence for each step that has one. */
export function sentences(recording, layout, steps = [...Array(recording.steps).keys()]) {
  const scenes = steps.map((step) => places(recording, layout, step));
  return scenes
    .slice(1)
    .map((scene, index) => describeMoves(scenes[index], scene))
    .filter(Boolean);
}
