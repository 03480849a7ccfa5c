import type { TableLayout } from '#lib/cards/layout.ts';
import { NONE } from '#lib/trace/format.ts';
import type { Recording } from '#lib/trace/query/recording.ts';
import type { Ref } from '#lib/trace/query/values.ts';
import { property } from './cards.ts';
import { pileEntered, storesOf } from './history.ts';
import { readPile } from './piles.ts';

/** A pile can be replaced whole, with no write of the card, so it is also sought this often. */
const SAMPLES = 256;

/** One thing that happened to a card: a change of pile, or a turn. */
export interface Leg {
  /** The step of the line that did it. */
  readonly step: number;
  /** The first step at which it can be seen. */
  readonly shown: number;
  /** Null is no pile. For a turn, both are the pile that the card was last in. */
  readonly from: number | null;
  readonly to: number | null;
  readonly turned: 'up' | 'down' | null;
}

/** The piles that hold a card from a step on. */
interface Stay {
  readonly step: number;
  readonly piles: readonly number[];
}

/** Each change in the piles that hold a card. `entries` are steps known to put it in one. */
function staysOf(recording: Recording, layout: TableLayout, card: Ref, entries: number[]): Stay[] {
  const stayAt = (step: number): Stay => ({
    step,
    piles: layout.piles.flatMap((pile, index) =>
      readPile(recording, pile, recording.timeOf(step)).objects.includes(card) ? index : [],
    ),
  });
  const changes = (early: Stay, late: Stay): Stay[] => {
    if (String(early.piles) === String(late.piles)) return [];
    if (late.step === early.step + 1) return [late];
    // Most changes are at the late end, which is why it was looked at.
    const middle = stayAt(
      entered.has(late.step) ? late.step - 1 : Math.floor((early.step + late.step) / 2),
    );
    return [...changes(early, middle), ...changes(middle, late)];
  };
  const entered = new Set(entries);
  const samples = Array.from({ length: SAMPLES + 1 }, (_, n) =>
    Math.round((n * recording.lastStep) / SAMPLES),
  );
  const looks = [...new Set([...entries, ...samples])].sort((a, b) => a - b).map(stayAt);
  return looks.flatMap((look, index) => (index === 0 ? look : changes(looks[index - 1], look)));
}

function movesOf(recording: Recording, layout: TableLayout, card: Ref): Leg[] {
  const { writes } = recording;
  const entries: { pile: number; shown: number; step: number }[] = [];
  for (const write of storesOf(recording, card)) {
    const pile = pileEntered(recording, layout, write);
    const shown = writes.stepShowing(write);
    if (pile < 0 || pile === entries.at(-1)?.pile || shown > recording.lastStep) continue;
    entries.push({ pile, shown, step: writes.stepResponsible(write) });
  }

  const legs: Leg[] = [];
  let home: number | null = null;
  const go = (to: number | null, shown: number): void => {
    // A pile may be filled some time before it is on the table.
    const entry = entries.findLast((one) => one.shown <= shown);
    const isCause = entry?.pile === to && entry.shown > (legs.at(-1)?.shown ?? -1);
    const step = isCause ? entry.step : Math.max(0, shown - 1);
    if (to !== home) legs.push({ step, shown, from: home, to, turned: null });
    home = to;
  };
  const stays = staysOf(
    recording,
    layout,
    card,
    entries.map(({ shown }) => shown),
  );
  stays.forEach(({ step, piles }, index) => {
    const joined = piles.find((pile) => !stays[index - 1]?.piles.includes(pile));
    if (joined !== undefined) go(joined, step);
    else if (piles.length > 0 && !piles.includes(home!)) go(piles[0], step);
    // Being in flight is part of a move, unless the card never lands.
    else if (piles.length === 0 && index === stays.length - 1) go(null, step);
  });
  return legs;
}

function turnsOf(recording: Recording, card: Ref, moves: readonly Leg[]): Leg[] {
  const { heap, writes } = recording;
  const cell = heap.fields(card, writes.length).find(({ name }) => /^#?faceUp$/.test(name))?.cell;
  if (!cell || !('owner' in cell)) return [];
  const legs: Leg[] = [];
  const next = (time: number): number => writes.from(cell.owner, cell.key, time);
  for (let write = next(0); write !== NONE; write = next(write + 1)) {
    const [was, is] = [write, write + 1].map((time) => property(recording, card, 'faceUp', time));
    if (typeof was !== 'boolean' || was === is) continue;
    const shown = Math.min(writes.stepShowing(write), recording.lastStep);
    const pile = moves.findLast((move) => move.shown <= shown)?.to ?? null;
    const step = writes.stepResponsible(write);
    legs.push({ step, shown, from: pile, to: pile, turned: is ? 'up' : 'down' });
  }
  return legs;
}

/** Every move that a card makes in a run, in order. */
export function journeyOf(recording: Recording, layout: TableLayout, id: number): Leg[] {
  if (recording.steps === 0) return [];
  const card = recording.values.ref(id);
  const moves = movesOf(recording, layout, card);
  return [...moves, ...turnsOf(recording, card, moves)].sort((a, b) => a.shown - b.shown);
}
