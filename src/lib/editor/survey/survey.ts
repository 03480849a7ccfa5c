import ts from 'typescript';
import type { Files } from '#lib/editor/prepared.ts';
import { classFacts } from './classes.ts';
import type { Survey } from './facts.ts';
import { kindTestIn } from './kind-tests.ts';
import { loopFacts } from './loops.ts';
import { nodesIn } from './tree.ts';
import { unitsOf } from './units.ts';

/** Reads a program's design from its text. This loads the compiler: keep it off the page. */
export function survey(files: Files): Survey {
  const sources = Object.entries(files)
    .filter(([path]) => !path.endsWith('.json'))
    .map(([path, text]) => ts.createSourceFile(path, text, ts.ScriptTarget.Latest, true));
  const nodes = sources.flatMap(nodesIn);
  return {
    classes: nodes.filter(ts.isClassLike).map(classFacts),
    units: sources.flatMap(unitsOf),
    loops: nodes.filter((node) => ts.isIterationStatement(node, false)).map(loopFacts),
    kindTests: nodes.flatMap(kindTestIn),
  };
}
