import { fitFelt, type FittedFelt } from './felt.ts';
import { layInAir, layOverColumn, type LaidFlight } from './lay-flight.ts';
import { isRow, layPile, type LaidPile } from './lay-pile.ts';
import { doubled, type Flight, type PlacedCard, type Scene } from './scene.ts';
import { covers, type Spot } from './spreads.ts';

/** Of a longer pile only the top is drawn; its label still counts every card. */
const MOST_DRAWN = 156;

export interface DrawnCard extends Spot {
  /** The same from step to step, so that the card is seen to move. */
  readonly key: string;
  readonly card: PlacedCard;
  /** Null in flight. */
  readonly pile: number | null;
  readonly layer: number;
  /** Wholly under another card. */
  readonly buried: boolean;
  /** Only its left edge is in view. */
  readonly overlapped: boolean;
  readonly twice: boolean;
  /** Its badge as a share of the pile's greatest. */
  readonly share: number;
}

/** A scene in pixels. */
export interface Arrangement {
  readonly fontSize: number;
  /** In the order of their keys, which no move disturbs. */
  readonly cards: readonly DrawnCard[];
  readonly piles: readonly LaidPile[];
  readonly flights: readonly LaidFlight[];
}

interface Group {
  readonly cards: readonly PlacedCard[];
  readonly spots: readonly Spot[];
  readonly pile: number | null;
}

function drawable(cards: readonly PlacedCard[]): readonly PlacedCard[] {
  return cards.slice(-MOST_DRAWN);
}

/** The flight that hovers over a pile, if the pile is a column that it left. */
function runOver(scene: Scene, pile: number): Flight | undefined {
  if (scene.layout.piles[pile].spread !== 'column') return undefined;
  return scene.flights.find((flight) => flight.from === pile);
}

function layFlights(scene: Scene, piles: readonly LaidPile[], felt: FittedFelt): LaidFlight[] {
  const inAir = scene.flights.filter((f) => f.from === null || runOver(scene, f.from) !== f);
  const width = felt.loose.width / inAir.length;
  return scene.flights.map((flight) => {
    const count = drawable(flight.cards).length;
    const source = piles.find(({ pile }) => pile === flight.from);
    if (source && !inAir.includes(flight)) {
      return layOverColumn(flight, source.spots.slice(-count), felt);
    }
    const box = { ...felt.loose, x: felt.loose.x + inAir.indexOf(flight) * width, width };
    // A trail out of a row would seem to single out one of its cards.
    const start = source && !isRow(scene.layout.piles[source.pile]) ? source.base : undefined;
    const others = piles.flatMap((pile) => (pile === source ? [] : pile.spots));
    return layInAir(flight, count, box, start, others, felt);
  });
}

function drawCards(
  groups: readonly Group[],
  twice: ReadonlySet<number>,
  reveal: boolean,
): DrawnCard[] {
  const copies = new Map<number, number>();
  const drawn = groups.flatMap(({ cards, spots, pile }) => {
    const greatest = Math.max(...cards.map((card) => card.badge ?? 0));
    return cards.map((card, index) => {
      const copy = copies.get(card.id) ?? 0;
      const spot = spots[index];
      const next = cards[index + 1] && spots[index + 1];
      copies.set(card.id, copy + 1);
      const buried = next?.x === spot.x && next.y === spot.y;
      // Buried backs all look alike, so a card slid under them need not renumber them.
      const height = buried && !card.faceUp && !reveal ? 0 : index;
      return {
        ...spot,
        key: `${card.id}.${copy}`,
        card,
        pile,
        layer: height + (pile === null ? MOST_DRAWN : 0),
        buried,
        overlapped: next?.y === spot.y && next.x - spot.x < spot.width * 0.8,
        twice: twice.has(card.id),
        share: greatest > 0 ? (card.badge ?? 0) / greatest : 0,
      };
    });
  });
  return drawn.sort((a, b) => (a.key < b.key ? -1 : 1));
}

/** Lays a scene out to fill a box of this many pixels. */
export function arrange(
  scene: Scene,
  width: number,
  height: number,
  reveal = false,
  smallestText?: number,
): Arrangement {
  const felt = fitFelt(scene, width, height, smallestText);
  const piles = scene.piles.flatMap((cards, pile) => {
    const lying = [...drawable(cards), ...drawable(runOver(scene, pile)?.cards ?? [])];
    const faces = lying.map((card) => card.faceUp || reveal);
    return layPile(scene, pile, faces, felt) ?? [];
  });
  const flights = layFlights(scene, piles, felt);
  const groups = [
    ...piles.map(({ pile, spots }) => ({ pile, spots, cards: drawable(scene.piles[pile]) })),
    ...flights.map(({ spots }, i) => ({
      pile: null,
      spots,
      cards: drawable(scene.flights[i].cards),
    })),
  ];
  return {
    fontSize: felt.fontSize,
    cards: drawCards(groups, doubled(scene), reveal),
    piles,
    flights,
  };
}

/** The uppermost card at a point. */
export function cardAt({ cards }: Arrangement, x: number, y: number): DrawnCard | undefined {
  return cards.filter((at) => covers(at, x, y)).sort((a, b) => b.layer - a.layer)[0];
}
