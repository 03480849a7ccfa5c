import { ask } from './keyboard.ts';
import { stdout } from './streams.ts';
import {
  filledIn,
  guideTo,
  keysOf,
  matches,
  type Options,
  patternsOf,
  wordsOf,
} from './sync-options.ts';

let defaults: Options = {
  prompt: '> ',
  mask: '*',
  limitMessage: 'Input another, please.$<( [)limit(])>',
};
let lastInput = '';

export function setDefaultOptions(options?: Options): Options {
  return { ...(defaults = { ...defaults, ...options }) };
}

export const setPrompt = (text: unknown): unknown => setDefaultOptions({ prompt: text }).prompt;

function echoOf(typed: string, { hideEchoBack, mask = '' }: Options): string {
  return hideEchoBack ? mask.repeat(typed.length) : typed;
}

/** Its type is the package's own: only `trueValue` and `falseValue` make it a boolean. */
function meaningOf(answer: string, options: Options): string {
  if (matches(answer, options.trueValue, options)) return true as never;
  return matches(answer, options.falseValue, options) ? (false as never) : answer;
}

/** Asks in the Output pane, until the answer is within any `limit`. */
export function question(query: unknown = '', given?: Options): string {
  const options = { ...defaults, ...given };
  const { limit, limitMessage, keepWhitespace } = options;
  const [words, defaultInput] = [wordsOf(limit), `${options.defaultInput ?? ''}`];
  const fill = (text: unknown): string =>
    filledIn(text, { limit: guideTo(words), defaultInput, lastInput });
  const choices = words.length === patternsOf(limit).length ? words : [];
  for (;;) {
    const typed = ask(fill(query), { choices, echo: (text) => echoOf(text, options) }) ?? '';
    lastInput = keepWhitespace ? typed : typed.trim();
    const answer = lastInput || defaultInput;
    if (patternsOf(limit).length === 0 || matches(answer, limit, options))
      return meaningOf(answer, options);
    if (limitMessage) stdout.write(`${fill(limitMessage)}\n`);
  }
}

export const prompt = (options?: Options): string =>
  question(options?.prompt ?? defaults.prompt, options);

export function promptLoop(isDone: (answer: string) => unknown, options?: Options): void {
  while (!isDone(prompt(options)));
}

function questionNumber(
  parse: (text: string) => number,
  query: unknown,
  options?: Options,
): number {
  const limit = (answer: string): boolean => !Number.isNaN(parse(answer));
  const plain = { limit, trueValue: null, falseValue: null };
  return parse(
    question(query, { limitMessage: 'Input valid number, please.', ...options, ...plain }),
  );
}

export const questionInt = (query?: unknown, options?: Options): number =>
  questionNumber((text) => parseInt(text, 10), query, options);

export const questionFloat = (query?: unknown, options?: Options): number =>
  questionNumber(parseFloat, query, options);

export function questionEMail(
  query: unknown = 'Input e-mail address: ',
  options?: Options,
): string {
  const limit = /^[\w.!#$%&'*+/=?^`{|}~-]+@[a-z\d-]+(\.[a-z\d-]+)*$/i;
  return question(query, {
    limit,
    limitMessage: 'Input valid e-mail address, please.',
    ...options,
  });
}

/** The first key of the answer that is within any `limit`. An answer with none is passed over. */
export function keyIn(query: unknown = '', given?: Options): string {
  const options = { ...defaults, ...given };
  const keys = keysOf(options.limit);
  const keyOf = (typed: string): string | undefined =>
    [...typed].find((key) => keys.length === 0 || matches(key, keys, options));
  const echo = (typed: string): string | null =>
    keyOf(typed) ? echoOf(keyOf(typed)!, options) : null;
  const choices =
    keys.length > 0 ? keys : keysOf([options.trueValue ?? [], options.falseValue ?? []].flat());
  let key: string | undefined;
  for (let text = filledIn(query, { limit: guideTo(keys, true) }); !key; text = '') {
    key = keyOf(ask(text, { choices, echo }) ?? '');
  }
  return meaningOf(key, {
    ...options,
    trueValue: keysOf(options.trueValue),
    falseValue: keysOf(options.falseValue),
  });
}

function withGuide(query: unknown, guide: string, options?: Options): string {
  const text = `${query}`;
  return !text || options?.guide === false ? text : `${text.replace(/\s*:?\s*$/, '')} [${guide}]: `;
}

function yesOrNo(
  limit: string | null,
  query: unknown = 'Are you sure? ',
  options?: Options,
): boolean | '' {
  const rules = {
    limit,
    trueValue: 'y',
    falseValue: 'n',
    caseSensitive: false,
    hideEchoBack: false,
  };
  const answer: unknown = keyIn(withGuide(query, 'y/n', options), rules);
  return typeof answer === 'boolean' ? answer : '';
}

/** True for Y, false for N, and `''` for any other key. */
export const keyInYN = (query?: unknown, options?: Options): boolean | '' =>
  yesOrNo(null, query, options);

export const keyInYNStrict = (query?: unknown, options?: Options): boolean =>
  !!yesOrNo('yn', query, options);

export function keyInPause(query: unknown = 'Continue...', options?: Options): void {
  const text = `${query}`;
  ask(!text || options?.guide === false ? text : `${text.trimEnd()} (Hit any key)`, {
    echo: () => '',
  });
}

const MENU_KEYS = keysOf('$<1-9>$<a-z>');

/** The index of the item chosen, or -1 for Cancel. */
export function keyInSelect(
  items: readonly unknown[],
  query: unknown = 'Choose one from list: ',
  options?: Options,
): number {
  if (!Array.isArray(items) || items.length === 0 || items.length > MENU_KEYS.length) {
    throw new TypeError('keyInSelect needs an array of 1 to 35 items.');
  }
  const menu = items.map((item, index) => [MENU_KEYS[index], `${item}`]);
  const { cancel = true } = options ?? {};
  if (cancel !== false) menu.push(['0', cancel === true ? 'CANCEL' : `${cancel}`]);
  const lines = menu.map(([key, item]) => `[${key}] ${item.trim()}\n`).join('');
  const rules = {
    limit: menu.map(([key]) => key),
    trueValue: null,
    falseValue: null,
    caseSensitive: false,
  };
  const key = keyIn(`\n${lines}\n${withGuide(query, '$<limit>', options)}`, {
    ...options,
    ...rules,
  });
  return MENU_KEYS.indexOf(key.toLowerCase());
}
