import { textOf } from '#lib/debugger/reading/statements.ts';
import { type Value, valueText } from '#lib/trace/query/values.ts';
import { listingsOf, placesOf } from './listings.ts';
import { Memory } from './memory.ts';
import { expectationsAt } from './outcome-beliefs.ts';
import { outcomeOf, promptFor } from './outcome.ts';
import { type Asker, CannotAsk, ticked, verdictOf } from './question.ts';
import { expressionOf, NAME, pattern } from './source-text.ts';
import { statementAt } from './stretch.ts';
import { means, spell, type Typeable, typeableOf } from './typed.ts';

export const LONGEST_ANSWER = 80;

/** What will a variable hold, or a function return? */
export const askValue: Asker = (subject, step) => {
  const { recording, kit } = subject;
  const statement = statementAt(subject, step);
  const outcome = outcomeOf(subject, step, statement);
  const { label, value } = outcome;
  const typeable = (one: Value | readonly Value[]): Typeable | null => {
    if (!Array.isArray(one)) return typeableOf(recording, kit, one as Value, statement.endTime);
    const items = one.map(typeable);
    return items.every((item) => item !== null) ? { kind: 'list', value: items } : null;
  };
  const expected = typeable(value);
  if (!expected) {
    throw new CannotAsk(
      `The answer is ${valueText(value)}, which nobody could type. Use ask="arrow" for an object, or name a part of it in about="…".`,
    );
  }
  const key = spell(expected);
  // A list's items are not in the variable's own cell, so they get a row of their own.
  const isItems = expected.kind === 'list' && !outcome.isReturned && outcome.was === value;
  const spot = isItems ? { label: `items of ${label}`, cell: null } : outcome;
  const memory = Memory.around(subject, step, statement, { spot });
  const expectations = expectationsAt(recording, step, statement, outcome);
  const site = recording.siteAt(step);
  const bare = (answer: string): string => {
    const [name, ...rest] = answer.split('=');
    return rest.length > 0 && name.trim() === label ? rest.join('=') : answer;
  };
  const isMeant = (answer: string, one: Typeable | null): boolean =>
    !!one && means(kit, bare(answer), one);
  const expression = expressionOf(recording.program, site);
  const isUpdate = /[-+*/%]=|\+\+|--/.test(textOf(recording, site));
  const isReadOff = pattern(`^${NAME}$`).test(expression) || isMeant(expression, expected);
  return {
    step,
    prompt: promptFor(recording, step, outcome, 'hold'),
    listings: listingsOf(subject, placesOf(subject, step, statement)),
    form: {
      kind: 'value',
      label: outcome.isReturned ? 'It returns' : `${ticked(label)} will hold`,
    },
    key,
    truth: outcome.isReturned
      ? `It returns ${ticked(key)}.`
      : `${ticked(label)} ${!isItems && Object.is(outcome.was, value) ? 'still' : 'now'} holds ${ticked(key)}.`,
    takesThought: !!subject.about || isUpdate || !isReadOff,
    memory: {
      before: memory.before(),
      supposing: (answer) => memory.with({ text: bare(answer).trim(), target: null }),
      after: memory.after(statement.endTime, value, key),
    },
    judge(answer) {
      if (!answer.trim() || answer.length > LONGEST_ANSWER) return null;
      const fitting = expectations.filter(({ expects }) => isMeant(answer, typeable(expects)));
      return verdictOf(isMeant(answer, expected), ticked(bare(answer).trim()), fitting);
    },
  };
};
