import { kit } from '#lib/card-kit/questions/kit.ts';
import { askersOf } from '#lib/notebook/questions/ask.ts';
import { wordsOf } from '#lib/notebook/questions/memory-layout.ts';
import { record } from '../support/record.ts';

/** The question about a recording's step, with what it shows and says as plain text. */
export function askAt(kind, recording, step, options = {}) {
  const question = askersOf(kit)[kind]({ recording, kit, ...options }, step);
  const { files } = recording.program;
  const choices = question.form.choices ?? [];
  const judge = (label) =>
    question.judge(choices.find((one) => one.label.replaceAll('`', '') === label)?.answer ?? label);
  return {
    ...question,
    code: question.listings.flatMap(({ file, lines }) =>
      lines.map((line) => files[file].text.split('\n')[line - 1].trim()),
    ),
    words: question.memory ? wordsOf(question.memory.before).join('\n') : '',
    /** `right`, `wrong`, or the belief that is named. A choice goes by its label. */
    verdict(label) {
      const { isRight, misconception } = judge(label);
      return isRight ? 'right' : (misconception?.belief ?? 'wrong');
    },
  };
}

/** Asks at the line that ends in `// ?`, the `nth` time that a step is taken there. */
export async function ask(kind, source, { nth = 1, ...options } = {}) {
  const recording = await record(source);
  const line = source.split('\n').findIndex((text) => text.endsWith('// ?')) + 1;
  const steps = recording.stepsAt((site) => site.file === 0 && site.line === line);
  return askAt(kind, recording, steps[nth - 1], options);
}

export const CARD = "import { Card } from '#lib/cards/card.ts';\n";
