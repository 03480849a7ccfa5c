import type { PileLayout, TableLayout } from '#lib/cards/layout.ts';
import type { Recording } from '#lib/trace/query/recording.ts';
import { ABSENT, Ref } from '#lib/trace/query/values.ts';
import { findPile, follow } from './piles.ts';

/** Says which piles the program keeps in a way that the table cannot follow. Empty if none. */
export function describeMissing(recording: Recording, { piles }: TableLayout): string {
  const missing = piles.flatMap((pile) => {
    const reason = whyMissing(recording, pile);
    return reason ? { name: pile.name, reason } : [];
  });
  if (missing.length === 0) return '';
  const reasons = [...new Set(missing.map(({ reason }) => reason))].join(', and ');
  const names = missing.map(({ name }) => name).join(', ');
  return `The table ${reasons}. So these look empty, whatever they hold: ${names}.`;
}

/** It goes by the end of the run, since a pile that is still to be made is not missing. */
function whyMissing(recording: Recording, pile: PileLayout): string | null {
  const time = recording.writes.length;
  const { path } = pile;
  const at = (length: number): unknown => follow(recording, path.slice(0, length), time);
  // A run that was cut short may not have come to its top-level variables.
  const hasStart = recording.machine
    ? at(0) instanceof Ref
    : !recording.error && !recording.stopped;
  const lacking = path.find(
    (part, index) =>
      typeof part === 'string' &&
      at(index + 1) === ABSENT &&
      (index === 0 ? hasStart : at(index) instanceof Ref),
  );
  if (lacking) return `finds nothing called ${lacking}`;
  const value = at(path.length);
  const isUnread = value instanceof Ref && !findPile(recording, pile, time);
  return isUnread ? `finds no array of cards in ${value.type.name}` : null;
}
