import type { Rule } from '#lib/notebook/projects/project.ts';
import type { Sign } from '#lib/notebook/projects/spec.ts';
import type { Evidence, Sighting } from './evidence.ts';
import { callsOut, neverCalled, printingRules } from './in-calls.ts';
import { changeableValue, leakedCollection, liveArgument, sharedState } from './in-objects.ts';
import {
  kindTest,
  noFamily,
  oneClass,
  refusedOverride,
  repeatedLoop,
  wideClass,
} from './in-source.ts';

export interface Advice extends Sighting {
  readonly title: string;
  readonly why: string;
}

type Finder<Looked> = (evidence: Evidence, sign: Looked) => Sighting | undefined;

export const FINDERS: { readonly [Looked in Sign as Looked['kind']]: Finder<Looked> } = {
  'one class': oneClass,
  'repeated loop': repeatedLoop,
  'no family': noFamily,
  'kind test': kindTest,
  'refused override': refusedOverride,
  'wide class': wideClass,
  'leaked collection': leakedCollection,
  'changeable value': changeableValue,
  'shared state': sharedState,
  'printing rules': printingRules,
  'never called': neverCalled,
  'calls out': callsOut,
  'live argument': liveArgument,
};

const MOST_PLACES = 4;

/** One piece of advice for each rule whose sign the evidence shows. */
export function advise(rules: readonly Rule[], evidence: Evidence): Advice[] {
  return rules.flatMap(({ title, why, sign }) => {
    const sighting = (FINDERS[sign.kind] as Finder<Sign>)(evidence, sign);
    if (!sighting) return [];
    const places = sighting.places.slice(0, MOST_PLACES).map(({ file, line }) => ({ file, line }));
    return { ...sighting, places, title, why };
  });
}
