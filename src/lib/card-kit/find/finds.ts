import { several } from '#lib/notebook/labs/numbers.ts';
import type { MachineHistory } from '#lib/trace/query/machine.ts';
import type { Deal, Query } from './query.ts';

export function describe({ rounds, pot, wars, run }: Deal, { kind, ties }: Query): string {
  const length = several(rounds, 'round');
  if (kind === 'double')
    return `${ties} ties in a row from round ${run.round}, in a game of ${length}`;
  if (kind === 'mid-war') return `Ends after ${length}, with ${pot} cards left in the pot`;
  return `${length}, with ${several(wars, 'war')}`;
}

/** Which war makes a deal worth showing, counted from 1. Null if it is the game as a whole. */
export function warToShow({ run, wars }: Deal, { kind }: Query): number | null {
  if (kind === 'double') return run.war;
  return kind === 'mid-war' ? wars : null;
}

/** The step at which that war's tied cards lie face up, before anything is staked. */
export function stepBefore(war: number, machine: MachineHistory): number | null {
  const entry = machine.entriesTo('war.staking').at(war - 1);
  return entry === undefined ? null : machine.previousRest(entry);
}
