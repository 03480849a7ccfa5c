import type { Area, Felt, PileLayout, TableLayout } from '#lib/cards/layout.ts';
import { doubled, holderOf, type Flight, type PlacedCard, type Scene } from './scene.ts';
import { CARD_HEIGHT, SPREADS, type Box, type Spot } from './spreads.ts';

/** Of a longer pile only the top is drawn; its label still counts every card. */
const MOST_DRAWN = 156;
const MOST_FLIGHTS = 4;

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

export interface Label {
  readonly text: string;
  readonly x: number;
  readonly y: number;
  readonly centred: boolean;
}

export interface DrawnPile {
  readonly box: Box;
  /** Where its first card lies, or would. */
  readonly base: Spot;
  readonly label: Label;
}

export interface DrawnFlight {
  readonly label: Label;
  /** An SVG path from the pile that the cards left. */
  readonly trail: string;
}

/** A scene in pixels. */
export interface Arrangement {
  readonly fontSize: number;
  /** In the order of their keys, which no move disturbs. */
  readonly cards: readonly DrawnCard[];
  readonly piles: readonly DrawnPile[];
  readonly flights: readonly DrawnFlight[];
}

interface Scale {
  readonly felt: Felt;
  readonly cardWidth: number;
  readonly fontSize: number;
  boxOf(area: Area): Box;
}

function scaleFor(layout: TableLayout, width: number, height: number): Scale {
  const cardOn = (felt: Felt): number => Math.min(width / felt.width, height / felt.height);
  const { narrowFelt } = layout;
  const felt = narrowFelt && cardOn(narrowFelt) > cardOn(layout.felt) ? narrowFelt : layout.felt;
  const across = width / felt.width;
  const down = height / felt.height;
  return {
    felt,
    cardWidth: cardOn(felt),
    fontSize: Math.round(Math.max(11, Math.min(width / 52, height / 24, 22))),
    boxOf: ([x, y, w, h]) => ({ x: x * across, y: y * down, width: w * across, height: h * down }),
  };
}

function labelText(pile: PileLayout, count: number, room: number): string {
  // Room is kept for two digits, so that a name does not change as its pile grows.
  const names = [pile.name, ...(pile.short ?? [])];
  const roomy = names.find((name) => (name.length + 4) * 0.52 <= room);
  return roomy ? `${roomy} · ${count}` : `${names.at(-1)}·${count}`;
}

function layPile(
  pile: PileLayout,
  cards: readonly PlacedCard[],
  count: number,
  scale: Scale,
  { narrow, labelsAbove, reveal }: { narrow: boolean; labelsAbove: boolean; reveal: boolean },
): DrawnPile & { spots: Spot[] } {
  const { cardWidth, fontSize } = scale;
  const box = scale.boxOf((narrow && pile.narrowArea) || pile.area);
  const line = fontSize * 1.6;
  const room = {
    box: { ...box, y: box.y + (labelsAbove ? line : 0), height: box.height - line },
    cardWidth,
    footer: pile.badge ? fontSize * 1.7 : 0,
  };
  const spread = SPREADS[pile.spread];
  const [base] = spread(room, [true]);
  const centred = pile.spread !== 'row' && pile.spread !== 'blocks';
  const label = {
    text: labelText(pile, count, box.width / fontSize),
    x: centred ? box.x + box.width / 2 : box.x,
    y: labelsAbove ? box.y + line * 0.45 : base.y + base.height + line * 0.95,
    centred,
  };
  const faces = cards.map((card) => card.faceUp || reveal);
  return { box, base, label, spots: spread(room, faces) };
}

function layFlight(
  flight: Flight,
  box: Box,
  source: Box | undefined,
  scale: Scale,
): { label: Label; spots: Spot[] } {
  const cards = flight.cards.slice(-MOST_DRAWN);
  const text = holderOf(flight) + (cards.length > 1 ? ` · ${flight.cards.length}` : '');
  const line = scale.fontSize * 1.6;
  const labelWidth = (text.length * 0.6 + 1) * scale.fontSize;
  // The name goes on whichever side leaves the bigger card.
  const beside = box.width - labelWidth >= Math.min(scale.cardWidth, box.height / CARD_HEIGHT);
  const inner = beside
    ? { ...box, width: box.width - labelWidth }
    : { ...box, y: box.y + line, height: box.height - line };
  const faces = cards.map((card) => card.faceUp);
  const fanned = SPREADS.fan({ box: inner, cardWidth: scale.cardWidth, footer: 0 }, faces);
  // It hovers at the end of its area that is nearer the pile it left.
  const slack = fanned[0].x - inner.x;
  const drift = source ? Math.max(-slack, Math.min(slack, source.x - fanned[0].x)) : 0;
  const spots = fanned.map((spot) => ({ ...spot, x: spot.x + drift, angle: spot.angle + 4 }));
  const last = spots[spots.length - 1];
  const label = beside
    ? { x: last.x + last.width + scale.fontSize, y: last.y + last.height * 0.3 }
    : { x: box.x + box.width / 2, y: box.y + line * 0.4 };
  return { label: { ...label, text, centred: !beside }, spots };
}

function trail(from: Box | undefined, to: Box): string {
  if (!from) return '';
  const [x, y] = [from.x + from.width / 2, from.y + from.height / 2];
  const [endX, endY] = [to.x + to.width / 2, to.y + to.height / 2];
  return `M${x} ${y}Q${x} ${endY} ${endX} ${endY}`;
}

/** Lays a scene out to fill a box of this many pixels. */
export function arrange(scene: Scene, width: number, height: number, reveal = false): Arrangement {
  const { layout } = scene;
  const scale = scaleFor(layout, width, height);
  const options = {
    narrow: scale.felt !== layout.felt,
    labelsAbove: layout.piles.some(({ spread }) => spread !== 'stack' && spread !== 'fan'),
    reveal,
  };
  const twice = doubled(scene);
  const copies = new Map<number, number>();
  const drawn: DrawnCard[] = [];

  function draw(cards: readonly PlacedCard[], spots: Spot[], pile: number | null): void {
    const greatest = Math.max(...cards.map((card) => card.badge ?? 0));
    cards.forEach((card, index) => {
      const copy = copies.get(card.id) ?? 0;
      const [spot, next] = [spots[index], spots[index + 1]];
      copies.set(card.id, copy + 1);
      drawn.push({
        ...spot,
        key: `${card.id}.${copy}`,
        card,
        pile,
        layer: index + (pile === null ? MOST_DRAWN : 0),
        buried: next?.x === spot.x && next.y === spot.y,
        overlapped: next?.y === spot.y && next.x - spot.x < spot.width * 0.8,
        twice: twice.has(card.id),
        share: greatest > 0 ? (card.badge ?? 0) / greatest : 0,
      });
    });
  }

  const piles = layout.piles.map((pile, index) => {
    const cards = scene.piles[index].slice(-MOST_DRAWN);
    const laid = layPile(pile, cards, scene.piles[index].length, scale, options);
    draw(cards, laid.spots, index);
    return laid;
  });

  const air = scale.boxOf(scale.felt.loose);
  const flights = scene.flights.slice(0, MOST_FLIGHTS).map((flight, index, { length }) => {
    const box = { ...air, x: air.x + (index * air.width) / length, width: air.width / length };
    const pile = flight.from === null ? undefined : piles[flight.from];
    const source = pile?.spots.at(-1) ?? pile?.base;
    const { label, spots } = layFlight(flight, box, source, scale);
    draw(flight.cards.slice(-MOST_DRAWN), spots, null);
    return { label, trail: trail(source, spots[0]) };
  });

  drawn.sort((a, b) => (a.key < b.key ? -1 : 1));
  return { fontSize: scale.fontSize, cards: drawn, piles, flights };
}

export function contains(box: Box, x: number, y: number): boolean {
  return x >= box.x && x < box.x + box.width && y >= box.y && y < box.y + box.height;
}

/** The uppermost card at a point. */
export function cardAt({ cards }: Arrangement, x: number, y: number): DrawnCard | undefined {
  return cards.filter((card) => contains(card, x, y)).sort((a, b) => b.layer - a.layer)[0];
}
