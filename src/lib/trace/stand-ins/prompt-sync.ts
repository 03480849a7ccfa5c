import { ask } from './keyboard.ts';

interface Options {
  readonly ask?: string;
  readonly value?: string;
  /** Printed for each character typed. */
  readonly echo?: string;
}

function prompt(...given: (string | Options | undefined)[]): string {
  const options: Options = given.find((one) => typeof one === 'object') ?? {};
  const [query = options.ask ?? '', value = options.value ?? ''] = given.filter(
    (one) => typeof one !== 'object',
  );
  const echo = (answer: string): string => options.echo?.repeat(answer.length) ?? answer;
  return ask(`${query}`, { echo }) || value;
}
prompt.hide = (query?: string): string => prompt(query, { echo: '' });

/** Gives a function that asks in the Output pane. */
export default function promptSync(_config?: object): typeof prompt {
  return prompt;
}
