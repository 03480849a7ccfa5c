import { anyCalls, type Call } from './calls.ts';
import { describe } from './describe.ts';
import { expectEqual, expectThrow } from './expect.ts';
import { anyObject, drawPlans, type Input, type Inputs } from './inputs.ts';
import { add, type Allowance } from './register.ts';
import { Trial } from './trial.ts';

interface Sweep extends Allowance {
  /** How many seeded cases are tried. */
  readonly cases?: number;
}

interface Cases<Value> {
  readonly input: Input<Value>;
  readonly word: (value: Value) => string;
  /** Each call of `make` gives a copy of its own. */
  readonly run: (make: () => Value) => void;
}

function addSeeded<Value>(title: string, { input, word, run }: Cases<Value>, options: Sweep): void {
  const make = (deal: string): Value => input.make(JSON.parse(deal));
  const deals = (): string[] =>
    drawPlans(input, options.cases ?? 100).map((plan) => JSON.stringify(plan));
  function* simpler(deal: string): Generator<string> {
    for (const plan of input.simpler(JSON.parse(deal))) yield JSON.stringify(plan);
  }
  const given = (deal: string): string => word(make(deal));
  add({ title, deals, simpler, given, run: (deal) => run(() => make(deal!)) }, options);
}

function wordValues(values: object): string {
  const lines = Object.entries(values).map(([name, value]) => `${name} = ${describe(value).text}`);
  return lines.join('\n');
}

/** Where the model throws, so must the answer. */
function expectAlike(label: string, answer: () => unknown, model: () => unknown): void {
  let expected: unknown;
  try {
    expected = model();
  } catch {
    return expectThrow(label, answer);
  }
  expectEqual(label, answer(), expected);
}

/** Runs on seeded inputs. For a task that leaves a choice, `body` checks only what is fixed. */
export function testInputs<Values extends object>(
  title: string,
  inputs: Inputs<Values>,
  body: (values: Values) => void,
  options: Sweep = {},
): void {
  const input = anyObject(inputs);
  addSeeded(title, { input, word: wordValues, run: (make) => body(make()) }, options);
}

interface Functions<Values> extends Sweep {
  readonly answer: (values: Values) => unknown;
  readonly model: (values: Values) => unknown;
}

/** The answer must return what the model does, and leave each input as the model leaves it. */
export function testModel<Values extends object>(
  title: string,
  inputs: Inputs<Values>,
  functions: Functions<Values>,
): void {
  const { answer, model } = functions;
  const run = (make: () => Values): void => {
    const [mine, theirs] = [make(), make()];
    expectAlike(
      'The result',
      () => answer(mine),
      () => model(theirs),
    );
    for (const name in mine) expectEqual(`${name} afterwards`, mine[name], theirs[name]);
  };
  addSeeded(title, { input: anyObject(inputs), word: wordValues, run }, functions);
}

type Methods<Subject> = {
  readonly [Name in keyof Subject]?: Subject[Name] extends (...args: infer Args) => unknown
    ? Inputs<Args>
    : never;
};

interface Classes<Subject> extends Sweep {
  /** Each makes a new object. `name` is what the learner is shown it as. */
  readonly answer: (name: string) => Subject;
  readonly model: () => Subject;
  /** Methods whose results are compared, with an input for each argument. */
  readonly calls?: Methods<Subject>;
  /** Methods that may return anything. */
  readonly commands?: Methods<Subject>;
  /** By label. They must change nothing. */
  readonly observers: Readonly<Record<string, (subject: Subject) => unknown>>;
  /** The longest sequence. */
  readonly most?: number;
}

const NAMES = ['a', 'b'];

function wordCall({ target, method, args }: Call): string {
  return `${NAMES[target]}.${method}(${args.map((arg) => describe(arg).text).join(', ')})`;
}

/** Makes seeded calls on two objects, and asks every observer about both after every call. */
export function testCalls<Subject extends object>(title: string, classes: Classes<Subject>): void {
  const { answer, model, calls = {}, commands = {}, observers, most = 120, cases = 30 } = classes;
  const invoke = (subjects: Subject[], { target, method, args }: Call): unknown => {
    const callee: unknown = Reflect.get(subjects[target], method);
    if (typeof callee !== 'function')
      throw new TypeError(`${NAMES[target]} has no method ${method}.`);
    const result: unknown = Reflect.apply(callee, subjects[target], args);
    return Object.hasOwn(commands, method) ? undefined : result;
  };
  const run = (make: () => Call[]): void => {
    const [mine, theirs] = [NAMES.map((name) => answer(name)), NAMES.map(() => model())];
    const observe = (when: string): void => {
      for (const [label, ask] of Object.entries(observers)) {
        NAMES.forEach((name, at) =>
          expectAlike(
            `${label} of ${name}, ${when}`,
            () => ask(mine[at]),
            () => ask(theirs[at]),
          ),
        );
      }
    };
    observe('when it is new');
    const copies = make();
    make().forEach((call, index) => {
      Trial.current.renewSteps();
      const name = `call ${index + 1}, ${wordCall(call)}`;
      expectAlike(
        `The result of ${name}`,
        () => invoke(mine, call),
        () => invoke(theirs, copies[index]),
      );
      observe(`after ${name}`);
    });
  };
  const word = (sequence: Call[]): string =>
    ['Two new objects, a and b', ...sequence.map(wordCall)].join('\n');
  const input = anyCalls({ ...calls, ...commands }, most);
  addSeeded(title, { input, word, run }, { ...classes, cases });
}
