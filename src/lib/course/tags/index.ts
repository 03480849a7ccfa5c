import { fromPlugins } from '#lib/course/config.ts';
import { Exercise } from './exercise.ts';
import { BeTheComputer } from './be-the-computer.ts';
import { Bench } from './bench.ts';
import { Calls } from './calls.ts';
import { Cell } from './cell.ts';
import { Classes } from './classes.ts';
import { Control } from './control.ts';
import { Debugger } from './debugger.ts';
import { fence } from './fence.ts';
import { heading } from './heading.ts';
import { Lab } from './lab.ts';
import { maths } from './maths.ts';
import { Aside, Flaw, InJava } from './notes.ts';
import { Moment } from './moment.ts';
import { Output } from './output.ts';
import { Option, Predict } from './predict.ts';
import { Project } from './project.ts';
import { Snippet } from './snippet.ts';
import { Statechart } from './statechart.ts';
import { Value } from './value.ts';
import { WriteTests } from './write-tests.ts';
import type { Resolver } from './resolver.ts';

const OWN: Readonly<Record<string, Resolver>> = {
  Aside,
  BeTheComputer,
  Bench,
  Calls,
  Exercise,
  Cell,
  Classes,
  Control,
  Debugger,
  Flaw,
  InJava,
  Lab,
  Moment,
  Option,
  Output,
  Predict,
  Project,
  Snippet,
  Statechart,
  Value,
  WriteTests,
  fence,
  heading,
  maths,
};

/** Every tag, by the name that authors write. Those in small letters are Markdown's own. */
export function resolvers(): Readonly<Record<string, Resolver>> {
  return Object.assign({}, OWN, ...fromPlugins('tags'));
}
