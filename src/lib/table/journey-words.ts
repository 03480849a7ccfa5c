import type { TableLayout } from '#lib/cards/layout.ts';
import type { CardLike } from '#lib/cards/notation.ts';
import { fileName } from '#lib/trace/program.ts';
import type { Recording } from '#lib/trace/query/recording.ts';
import { cardOf } from './cards.ts';
import type { Leg } from './journey.ts';
import { places } from './places.ts';
import { placeOf } from './scene.ts';

/** "From the stock to the waste" */
export function describeLeg({ from, to, turned }: Leg, layout: TableLayout): string {
  const place = (pile: number): string => placeOf({ layout }, pile);
  if (turned) return `Turned face ${turned}`;
  if (to === null) return `Left ${place(from!)}`;
  return from === null ? `Added to ${place(to)}` : `From ${place(from)} to ${place(to)}`;
}

/** "pile.ts:38" */
export function lineOf(recording: Recording, { step }: Leg): string {
  const { file, line } = recording.siteAt(step);
  return `${fileName(recording.program.files[file].path)}:${line}`;
}

/** The card, unless it is face down at this step. */
export function faceShown(
  recording: Recording,
  layout: TableLayout,
  id: number,
  step: number,
  reveal: boolean,
): CardLike | null {
  const { piles, flights } = places(recording, layout, step);
  const lying = [...piles, ...flights.map(({ cards }) => cards)].flat();
  const isSeen = reveal || lying.some((card) => card.id === id && card.faceUp);
  return isSeen ? cardOf(recording, recording.values.ref(id), recording.writes.length) : null;
}
