import { movedLine } from '#lib/debugger/state/moved-lines.ts';
import type { Program, Site } from '#lib/trace/program.ts';
import type { Recording } from '#lib/trace/query/recording.ts';

/** If this many steps before it have all gone from the text, it is another program. */
const MOST_TRIED = 200;
/** Enough to see past a helper that does all of a program's asking. */
const FRAMES_COMPARED = 4;

const sitesOn = ({ sites }: Program, file: number, line: number): Site[] =>
  sites.filter((site) => site.file === file && site.line === line && site.kind !== 'end');

/** The same statement after an edit, or the one that was written in its place. */
function movedSite(before: Program, site: Site, after: Program): Site | undefined {
  const { path, text } = before.files[site.file];
  const file = after.files.findIndex((one) => one.path === path);
  const line = file < 0 ? null : movedLine(text, after.files[file].text, site.line);
  if (line === null) return undefined;
  const now = sitesOn(after, file, line);
  return now[sitesOn(before, site.file, site.line).indexOf(site)] ?? now[0];
}

/** The steps at a site, up to `last`, but no more than `most` of them: how many, and the latest. */
function visits(recording: Recording, site: Site, last: number, most = Infinity): [number, number] {
  let [count, latest] = [0, 0];
  for (const step of recording.stepsBeyond(-1, 1, (one) => one === site)) {
    if (step > last || count === most) break;
    [count, latest] = [count + 1, step];
  }
  return [count, latest];
}

/**
 * The step of an edited program's run that stands for `step`: the same visit to the same line, or
 * its last visit. If the line has gone or no longer runs, it is what follows the line before it.
 */
export function samePlace(before: Recording, step: number, after: Recording): number {
  const site = before.siteAt(step);
  if (site.kind === 'end' && site.file > 0) {
    const call = after.calls[before.calls.findLastIndex(({ end }) => end === step)];
    if (call) return Math.min(call.end, after.lastStep);
  }
  if (step === before.lastStep) return after.lastStep;
  const rest = before.machine?.rests.indexOf(step) ?? -1;
  if (rest >= 0 && after.machine) return after.machine.rests[rest] ?? after.lastStep;
  if (site.kind === 'end')
    return after.findStep(-1, 1, ({ kind }) => kind === 'end') ?? after.lastStep;
  const tried = new Set<Site>();
  for (let at = step; at >= 0 && step - at < MOST_TRIED; at--) {
    const old = before.siteAt(at);
    const moved = !tried.has(old) && movedSite(before.program, old, after.program);
    tried.add(old);
    if (!moved) continue;
    const [count, found] = visits(after, moved, Infinity, visits(before, old, at)[0]);
    if (count > 0) return Math.min(found + Number(at < step), after.lastStep);
  }
  return Math.min(step, after.lastStep);
}

/** Whether two steps stand on the same lines, in their callers too, before and after an edit. */
export function isSameCall(
  before: Recording,
  old: number,
  after: Recording,
  step: number,
): boolean {
  const [was, is] = [before.stack.at(old, FRAMES_COMPARED), after.stack.at(step, FRAMES_COMPARED)];
  return was.every(({ site }, depth) => {
    const [moved, now] = [movedSite(before.program, site, after.program), is.at(depth)?.site];
    return site.kind === 'end' || (moved?.file === now?.file && moved?.line === now?.line);
  });
}
