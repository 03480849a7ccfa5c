// The signs that a recording shows of who calls whom.
import { NONE } from '#lib/trace/format.ts';
import type { Evidence, Sighting, Visit } from './evidence.ts';

const PRINTS = /^(console\.|process\.stdout\.)/;

function callsOf({ visits }: Evidence, name: string): Visit[] {
  return visits.filter(({ frame }) => frame.scope.name === name);
}

/** A class prints and makes the calls itself, or one function prints between two of them. */
export function printingRules(
  evidence: Evidence,
  { calling }: { calling: string },
): Sighting | undefined {
  const { recording, start } = evidence;
  const { stack, program } = recording;
  const calls = callsOf(evidence, calling).map(({ frame }) => stack.at(frame.step).slice(1));
  const callers = new Set(
    calls.flatMap(([caller]) => (caller ? evidence.classAt(caller.step) : [])),
  );
  const prints = recording.stepsBeyond(start, 1, (site) => {
    const text = program.files[site.file].text.slice(site.start, site.end);
    return evidence.isOwn(site) && PRINTS.test(text);
  });
  for (const step of prints) {
    const className = evidence.classAt(step);
    const own = calls.flat().filter(({ id }) => id === stack.frameId(step));
    const isBetween = own.some((one) => one.step < step) && own.some((one) => one.step > step);
    if (!isBetween && !(className && callers.has(className))) continue;
    const seen = isBetween
      ? `${evidence.nameAt(step)} prints in between its moves, which it makes through \`${calling}\`.`
      : `${evidence.nameAt(step)} prints, and the same class calls \`${calling}\`.`;
    return { seen, places: [evidence.placeOf(step)], step };
  }
}

export function neverCalled(
  evidence: Evidence,
  { method }: { method: string },
): Sighting | undefined {
  const { error, stopped } = evidence.recording;
  if (error || stopped || callsOf(evidence, method).length > 0) return undefined;
  const declared = evidence.survey.classes.flatMap(({ members }) => members);
  const places = declared.filter(({ name }) => name === method);
  if (places.length === 0) return undefined;
  return { seen: `In the run that was watched, nothing called \`${method}\`.`, places };
}

/** The classes that run while `madeBy` does are taken to be one layer of the program. */
export function callsOut(
  evidence: Evidence,
  { madeBy, to }: { madeBy: string; to: string },
): Sighting | undefined {
  const { stack } = evidence.recording;
  const isMaking = ({ frame }: Visit): boolean =>
    stack.at(frame.step).some(({ name }) => name === madeBy);
  const layer = new Set(evidence.visits.filter(isMaking).map(({ last }) => evidence.classAt(last)));
  for (const { frame } of evidence.visits.filter((one) => one.frame.scope.className === to)) {
    const step = stack.callerOf(frame.step);
    const className = step === NONE ? '' : evidence.classAt(step);
    if (!className || className === to || !layer.has(className)) continue;
    const seen = `\`${className}\` is part of what \`${madeBy}\` makes, and ${evidence.nameAt(step)} calls \`${frame.name}\`.`;
    return { seen, places: [evidence.placeOf(step)], step };
  }
}
