import type { Evaluation, Parted, PartSite } from '#lib/trace/parts.ts';
import { endOf } from './calls.ts';
import type { Recording } from './recording.ts';
import { isCallable, type Ref, valueText } from './values.ts';

/** A sub-expression that a statement worked out, with its value. */
export interface Part extends PartSite {
  readonly text: string;
  /** Written as a variable's value is. */
  readonly value: string;
  readonly object: Ref | null;
  /** How many steps had been taken, and how many writes made, when it finished. */
  readonly steps: number;
  readonly time: number;
  /** Its optional operands that a short circuit left out. */
  readonly skipped: readonly PartSite[];
}

/** The steps that work a statement out. A loop's own step only leads up to its first test. */
export function stepsWorkingOut(recording: Recording, step: number): number[] {
  const site = recording.siteAt(step);
  if (site.kind !== 'statement' || site.bodyStart === site.bodyEnd) return [step];
  const next = endOf(recording, step);
  if (next >= recording.lastStep) return [step];
  const { kind, start, file } = recording.siteAt(next);
  const isItsTest = kind === 'test' && file === site.file && site.start < start && start < site.end;
  return isItsTest ? [step, next] : [step];
}

/** A step by which every part of a statement has finished. One that waits may take to the end. */
export function workedOutBy(recording: Recording, step: number): number {
  const { suspends } = recording.stack.frameAt(step).scope;
  return suspends ? recording.lastStep : Math.min(endOf(recording, step), recording.lastStep);
}

/** Sorts a throw-away run's evaluations by step, in the order that they finished. */
export function partsByStep(
  recording: Recording,
  { sites }: Parted,
  evaluations: readonly Evaluation[],
): Map<number, Part[]> {
  const { program, values } = recording;
  const found = new Map<number, Part[]>();
  const optional = sites.map(optionalOperands);
  for (const { step, site, part, steps, time, text, object } of evaluations) {
    const statement = recording.siteAt(step);
    const place = sites[statement.file][part];
    // A second run that went another way, as it may near a full stack, says nothing of the first.
    if (program.sites[site] !== statement || !place) continue;
    const ref = object === null ? null : values.ref(object);
    const parts = found.get(step) ?? found.set(step, []).get(step)!;
    const isSkipped = ({ start, end }: PartSite): boolean =>
      !parts.some((done) => done.start === start && done.end === end);
    parts.push({
      ...{ ...place, steps, time, value: text },
      text: program.files[statement.file].text.slice(place.start, place.end),
      object: ref && valueText(ref) === text ? ref : null,
      skipped: optional[statement.file].get(place)?.filter(isSkipped) ?? [],
    });
  }
  return found;
}

/** A part is listed after all that it holds, so an operand's owner is the next one around it. */
function optionalOperands(sites: readonly PartSite[]): Map<PartSite, PartSite[]> {
  const owners = new Map<PartSite, PartSite[]>();
  sites.forEach((site, index) => {
    if (!site.optional) return;
    let at = index + 1;
    while (sites[at] && (sites[at].start > site.from || sites[at].end < site.to)) at++;
    owners.set(sites[at], [...(owners.get(sites[at]) ?? []), site]);
  });
  return owners;
}

/** Literals and bare names of functions tell a reader nothing. */
export function isTelling({ kind, object, value }: Part): boolean {
  const isFunction = object ? isCallable(object) : /^(function|class) /.test(value);
  return kind !== 'literal' && !(kind === 'name' && isFunction);
}
