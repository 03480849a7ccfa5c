// What runs a learner's own code at a step: watches, and the Bench's calls. Most runs need neither,
// so the page bundles these apart. They must import nothing that holds a run's state.
import { Bench, withBench } from './bench.ts';
import { Prober, withProbes } from './prober.ts';

export const EVALUATORS = { Bench, withBench, Prober, withProbes };
export type Evaluators = typeof EVALUATORS;
