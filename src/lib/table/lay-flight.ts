import type { FittedFelt } from './felt.ts';
import type { Label } from './lay-pile.ts';
import { holderOf, type Flight } from './scene.ts';
import { CARD_HEIGHT, covers, SPREADS, type Box, type Spot } from './spreads.ts';

/** In degrees. */
const TILT = 4;

export interface LaidFlight {
  readonly label: Label;
  /** An SVG path from the pile that the cards left. */
  readonly trail: string;
  readonly spots: readonly Spot[];
}

function labelText(flight: Flight): string {
  return holderOf(flight) + (flight.cards.length > 1 ? ` · ${flight.cards.length}` : '');
}

/** Empty if it would pass under another pile, from which it would then seem to start. */
function trail(from: Box, to: Box, others: readonly Box[]): string {
  const [x, y] = [from.x + from.width / 2, from.y + from.height / 2];
  const [endX, endY] = [to.x + to.width / 2, to.y + to.height / 2];
  const isBlocked = Array.from({ length: 20 }, (_, n) => n / 20).some((t) =>
    others.some((box) => covers(box, x + (endX - x) * t ** 2, endY + (y - endY) * (1 - t) ** 2)),
  );
  return isBlocked ? '' : `M${x} ${y}Q${x} ${endY} ${endX} ${endY}`;
}

/** Lays `count` of a flight's cards in `box`, at the end that is nearer their source. */
export function layInAir(
  flight: Flight,
  count: number,
  box: Box,
  source: Box | undefined,
  others: readonly Box[],
  { cardWidth, fontSize, line }: FittedFelt,
): LaidFlight {
  const text = labelText(flight);
  const labelWidth = (text.length * 0.6 + 1.5) * fontSize;
  const beside = box.width - labelWidth >= Math.min(cardWidth, box.height / CARD_HEIGHT);
  const inner = beside
    ? { ...box, width: box.width - labelWidth }
    : { ...box, y: box.y + line, height: box.height - line };
  const fanned = SPREADS.fan({ box: inner, cardWidth, footer: 0 }, Array(count).fill(true));
  const slack = fanned[0].x - inner.x;
  const drift = source && beside ? Math.max(-slack, Math.min(slack, source.x - fanned[0].x)) : 0;
  const spots = fanned.map((spot) => ({ ...spot, x: spot.x + drift, angle: spot.angle + TILT }));
  const last = spots[count - 1];
  const label = beside
    ? { text, x: last.x + last.width + fontSize, y: last.y + last.height * 0.3, centred: false }
    : { text, x: box.x + box.width / 2, y: box.y + line * 0.3, centred: true };
  return { label, spots, trail: source ? trail(source, spots[0], others) : '' };
}

/** Lifts a run a little off the spots that it had in its column. */
export function layOverColumn(flight: Flight, had: readonly Spot[], felt: FittedFelt): LaidFlight {
  const spots = had.map((spot) => ({ ...spot, y: spot.y + felt.line, angle: TILT / 2 }));
  const last = spots[spots.length - 1];
  const label = {
    text: labelText(flight),
    x: last.x + last.width / 2,
    y: last.y + last.height + felt.line * 0.6,
    centred: true,
  };
  return { label, spots, trail: '' };
}
