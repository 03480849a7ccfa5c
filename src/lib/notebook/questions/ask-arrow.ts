import { existedAt } from '#lib/debugger/reading/writes-of.ts';
import { plainBox } from '#lib/diagrams/objects/model.ts';
import { isCallable, Ref, type Value, valueText } from '#lib/trace/query/values.ts';
import { listingsOf, placesOf } from './listings.ts';
import { Memory } from './memory.ts';
import { expectationsAt, NEW_OBJECT } from './outcome-beliefs.ts';
import { outcomeOf, promptFor } from './outcome.ts';
import { type Asker, CannotAsk, type Choice, judgeChoice, ticked } from './question.ts';
import { expressionOf } from './source-text.ts';
import { statementAt } from './stretch.ts';

const [NEW, NULL] = ['new', 'null'];
/** Among more boxes than this, a question is mostly a search. */
const FEW_TARGETS = 8;
const NEW_BOX = plainBox(NEW, Number.MAX_SAFE_INTEGER, 'A new object', []);

/** Where will a variable, field or slot point? An object is answered by its id. */
export const askArrow: Asker = (subject, step) => {
  const { recording, kit } = subject;
  const statement = statementAt(subject, step);
  const outcome = outcomeOf(subject, step, statement);
  const { label, value } = outcome;
  const time = recording.timeOf(step);
  if (!outcome.cell || isCallable(value) || !(value instanceof Ref || value === null)) {
    const what = outcome.isReturned
      ? 'This line only returns'
      : `${label} gets ${valueText(value)}`;
    throw new CannotAsk(`${what}, so there is no arrow to draw. Use ask="value", or another line.`);
  }
  const boxesFaces = !!kit.faceOf?.(recording, value, statement.endTime);
  const memory = Memory.around(subject, step, statement, { spot: outcome, boxesFaces });
  const objects = memory.objects.filter((object) => !isCallable(object));
  const isOld = (one: Ref): boolean => objects.includes(one) || existedAt(recording, one, time);
  if (value && isOld(value) && !objects.includes(value)) {
    throw new CannotAsk(`${valueText(value)} is not in the picture yet. Ask about a later line.`);
  }
  if (objects.length === 0) {
    throw new CannotAsk('No object is in the picture yet. Ask about a later line.');
  }
  const answerOf = (one: Value | readonly Value[]): string => {
    if (one === null) return NULL;
    if (one instanceof Ref) return isOld(one) ? `${one.id}` : NEW;
    return one === NEW_OBJECT ? NEW : '';
  };
  const labelOf = (object: Ref): string =>
    [valueText(object), kit.faceOf?.(recording, object, time)?.text ?? []].flat().join(' ');
  const choices: Choice[] = [
    ...objects.map((object) => ({ answer: `${object.id}`, label: labelOf(object) })),
    { answer: NEW, label: NEW_OBJECT.text },
    { answer: NULL, label: ticked('null') },
  ];
  const key = answerOf(value);
  const predictions = expectationsAt(recording, step, statement, outcome).map(
    ({ expects, ...belief }) => ({ ...belief, answer: answerOf(expects) }),
  );
  const target = value && (key === NEW ? `a new object, ${valueText(value)}` : labelOf(value));
  const when = outcome.was === value ? 'still' : 'now';
  const expression = expressionOf(recording.program, recording.siteAt(step));
  const isPlain = /^(new\b|null$|[[{])/.test(expression) || label.includes('(');
  const isArrow = value !== null || outcome.was instanceof Ref;
  return {
    step,
    prompt: promptFor(recording, step, outcome, 'point at'),
    listings: listingsOf(subject, placesOf(subject, step, statement)),
    form: { kind: 'arrow', choices },
    key,
    truth: `${ticked(label)} ${when} ${target ? `points at ${target}` : 'holds `null`, and points at nothing'}.`,
    takesThought: !!subject.about || (!isPlain && isArrow && objects.length <= FEW_TARGETS),
    memory: {
      before: memory.before(),
      supposing(answer) {
        if (answer === NEW) return memory.with({ text: 'new', target: NEW_BOX.id }, NEW_BOX);
        const object = objects.find(({ id }) => `${id}` === answer) ?? null;
        return memory.with({ text: memory.textOf(object), target: object?.id ?? null });
      },
      after: memory.after(statement.endTime, value),
    },
    judge: judgeChoice(choices, [key], predictions),
  };
};
