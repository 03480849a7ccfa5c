import { EVALUATORS } from '#lib/trace/record/evaluators.ts';

Object.assign(globalThis, { faceupEvaluators: EVALUATORS });
