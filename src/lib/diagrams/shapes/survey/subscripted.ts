import { evaluator } from '#lib/diagrams/shapes/source/evaluate.ts';
import { indexingOf } from '#lib/diagrams/shapes/source/indexing.ts';
import type { Site } from '#lib/trace/program.ts';
import type { Recording } from '#lib/trace/query/recording.ts';
import { remembered } from '#lib/trace/query/remembered.ts';
import { ABSENT, Ref } from '#lib/trace/query/values.ts';

/** The objects that a run indexes with more than a literal, and those whose index is a hash. */
export interface Subscripted {
  readonly indexed: ReadonlySet<Ref>;
  readonly hashed: ReadonlySet<Ref>;
}

/** A long run is looked at in this many stretches, and each statement a few times in each. */
const STRETCHES = 24;
const STEPS_A_STRETCH = 2000;
const LOOKS_A_STRETCH = 6;

export const subscriptedIn = remembered((recording: Recording): Subscripted => {
  const { subscripts } = indexingOf(recording.program);
  const [indexed, hashed] = [new Set<Ref>(), new Set<Ref>()];
  for (const step of sampleSteps(recording, (site) => subscripts.has(site))) {
    const [frame, time] = [recording.stack.frameAt(step), recording.timeOf(step)];
    const evaluate = evaluator(recording, time, (name) => {
      return recording.variables.find(frame, name, time)?.value ?? ABSENT;
    });
    for (const { object, isHashed } of subscripts.get(frame.site)!) {
      const value = evaluate(object);
      if (!(value instanceof Ref)) continue;
      indexed.add(value);
      if (isHashed) hashed.add(value);
    }
  }
  return { indexed, hashed };
});

function* sampleSteps(recording: Recording, passes: (site: Site) => boolean): Generator<number> {
  const length = Math.ceil(recording.steps / STRETCHES);
  for (let start = 0; start < recording.steps; start += length) {
    const looks = new Map<Site, number>();
    let left = STEPS_A_STRETCH;
    for (const step of recording.stepsBeyond(start - 1, 1, passes)) {
      if (step >= start + length || left-- === 0) break;
      const site = recording.siteAt(step);
      looks.set(site, (looks.get(site) ?? 0) + 1);
      if (looks.get(site)! <= LOOKS_A_STRETCH) yield step;
    }
  }
}
