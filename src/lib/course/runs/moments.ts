import { noSuch } from '#lib/text/mistake.ts';
import type { Lesson, Tag } from '#lib/course/tags/resolver.ts';
import { checkoutSandbox } from '#lib/sandbox/disk.ts';
import { watch } from '#lib/sandbox/watch.ts';
import { fileName, type Program, type Site } from '#lib/trace/program.ts';
import type { Recording } from '#lib/trace/query/recording.ts';
import { frameScope, scopeName } from '#lib/trace/query/stack.ts';
import { record, type Recorded, type Run } from './run.ts';

type Description = Tag['attributes'];

const KINDS = ['function', 'line', 'output', 'throw', 'end', 'state'];

/** The attributes that name a moment. */
export const MOMENT_ATTRIBUTES = [...KINDS, 'when', 'nth', 'after'];

function descriptionOf({ attributes }: Tag): Description {
  return Object.fromEntries(
    Object.entries(attributes).filter(([name]) => MOMENT_ATTRIBUTES.includes(name)),
  );
}

export function namesMoment(tag: Tag): boolean {
  return Object.keys(descriptionOf(tag)).length > 0;
}

/** The step at the moment that a tag names; the opening if it names none. */
export function stepOf(tag: Tag, run: Run, lesson: Lesson): Promise<number> {
  const wanted = descriptionOf(tag);
  return lesson.cached(['step', run, wanted], async () => {
    const recorded = await record(run, lesson);
    return namesMoment(tag) ? findMoment(recorded, wanted) : opening(recorded.recording);
  });
}

/** The machine's first rest, or the entry file's first step. Those before it only load modules. */
function opening(recording: Recording): number {
  return recording.machine?.rests[0] ?? recording.findStep(-1, 1, ({ file }) => file === 0) ?? 0;
}

async function findMoment(recorded: Recorded, wanted: Description): Promise<number> {
  const { recording } = recorded;
  const [kind, ...others] = KINDS.filter((name) => name in wanted);
  if (!kind) throw new Error(`Say what happens at this moment, with one of: ${KINDS.join(', ')}.`);
  const extra = others.find((other) => other !== 'state' && other !== 'line');
  if (extra) throw new Error(`"${kind}" and "${extra}" name different moments. Keep one.`);

  let steps = candidates(recording, kind, wanted);
  if (others.includes('state')) {
    const { machine } = recording;
    stateEntries(recording, wanted.state);
    const isIn = (id: string): boolean => `${id}.`.startsWith(`${wanted.state}.`);
    steps = steps.filter((step) => machine!.positionAt(step).active.some(isIn));
  }
  if (wanted.when) steps = await where(recorded, steps, wanted.when);
  const step = pick(steps, wanted.nth);
  return 'after' in wanted ? stepAfter(recording, step, 'line' in wanted ? 'line' : kind) : step;
}

function candidates(recording: Recording, kind: string, wanted: Description): number[] {
  if (kind === 'state') return stateEntries(recording, wanted.state);
  if (kind === 'end') return [recording.lastStep];
  if (kind === 'throw') return recording.throws.map(({ step }) => step);
  if (kind === 'output') {
    return recording.output.flatMap((line, index) =>
      line.includes(wanted.output) ? recording.stepShowingLine(index) : [],
    );
  }
  const { program, stack } = recording;
  const sites = kind === 'function' ? sitesIn(program, wanted.function) : program.sites;
  const chosen = new Set(wanted.line ? sitesOn(program, sites, wanted.line) : sites);
  const steps = recording.stepsAt((site) => chosen.has(site));
  if (wanted.line) return steps;
  const calls = new Set<number>();
  return steps.filter((step) => !calls.has(stack.frameId(step)) && calls.add(stack.frameId(step)));
}

function stateEntries({ machine }: Recording, state: string): number[] {
  if (!machine) throw new Error('This program has no machine. Name a function or a line instead.');
  const states = machine.chart.states.map(({ id }) => id);
  if (!states.includes(state)) throw new Error(noSuch('state', state, states));
  return machine.entriesTo(state);
}

function sitesIn(program: Program, name: string): Site[] {
  const { sites } = program;
  const owner = (index: number): string => scopeName(frameScope(program, index));
  const own = sites.filter(({ scope }) => [name, name.replace('.', '.#')].includes(owner(scope)));
  if (own.length > 0) return own;
  const names = sites.map(({ scope }) => owner(scope)).filter((other) => !other.includes('('));
  throw new Error(noSuch('function with steps named', name, names));
}

function sitesOn({ files }: Program, sites: readonly Site[], text: string): Site[] {
  const lines = files.map((file) => file.text.split('\n'));
  const found = sites.filter(
    ({ kind, file, line }) => kind !== 'end' && lines[file][line - 1].includes(text),
  );
  const places = new Set(found.map(({ file, line }) => `${fileName(files[file].path)}:${line}`));
  if (places.size === 1) return found;
  throw new Error(
    places.size === 0
      ? `No statement begins on a line that holds "${text}". Copy some text from its first line.`
      : `"${text}" is on ${[...places].join(' and ')}. Give more of the line, or add function="…".`,
  );
}

async function where(recorded: Recorded, steps: number[], condition: string): Promise<number[]> {
  const { request, recording } = recorded;
  const [answers] = await watch(await checkoutSandbox(), request, recording, [condition], steps);
  if (answers.length > 0 && answers.every(({ failed }) => failed)) {
    throw new Error(`when="${condition}" cannot be tested there: ${answers[0].text}`);
  }
  return steps.filter((_, index) => answers[index].truthy);
}

function pick(steps: readonly number[], nth = '1'): number {
  if (!/^([1-9]\d*|last)$/.test(nth)) throw new Error(`nth takes 1, 2, … or last, not "${nth}".`);
  const step = steps.at(nth === 'last' ? -1 : Number(nth) - 1);
  if (step !== undefined) return step;
  if (steps.length === 0)
    throw new Error('This never happens in the run. Try another seed or moment.');
  throw new Error(`nth="${nth}" is too many: in this run the last is ${steps.length}.`);
}

/** Where the state's actions, the call or the line has finished. */
function stepAfter({ machine, stack, lastStep }: Recording, step: number, kind: string): number {
  if (kind === 'state') return machine!.nextRest(step - 1) ?? lastStep;
  const frame = stack.frameId(step);
  const isBusy = (at: number): boolean =>
    stack.at(at).some(({ id }, depth) => id === frame && (depth > 0 || kind === 'function'));
  let at = Math.min(step + 1, lastStep);
  while (at < lastStep && isBusy(at)) at++;
  return at;
}
