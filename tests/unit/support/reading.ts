import { Excerpts } from '#lib/debugger/reading/excerpts.ts';
import { listedLines, outlineOf } from '#lib/debugger/reading/outline.ts';
import { operandsOf } from '#lib/debugger/reading/pieces.ts';
import { focusOf } from '#lib/debugger/reading/reading.ts';
import { MOVES } from '#lib/debugger/state/moves.ts';
import { sentenceOf } from '#lib/debugger/views/sentence.ts';
import { allParts } from './parts.ts';
import { gameRequest, requestFor, sandbox } from './record.ts';

/** A run as the debugger reads it, with what it shows as plain text. */
export async function readRequest(request, setup, options = {}) {
  const { focus: figure, reveals = false, program = request.program } = options;
  const recording = await sandbox.record(request);
  const { lastStep } = recording;
  const run = { exhibit: { program, setup }, values: {}, request, recording };
  const reading = { run, recording, focus: focusOf(run, figure), reveals };
  const parts = await allParts(request, recording);

  const notesOf = ({ notes }) =>
    notes
      .map(({ text, operandsOf: step }) =>
        step === undefined ? text : operandsOf(reading, step, parts.get(step)),
      )
      .filter(Boolean);
  const rowText = (row, label, indent) => [
    indent + [label, ...notesOf(row)].join(' | '),
    ...row.calls.flatMap((call) => callText(call, `${indent}  `)),
  ];
  const callText = ({ name, given, folded, rows }, indent) => [
    ...(folded ? [`${indent}⋮ ${folded}`] : []),
    `${indent}${name}(${given})`,
    ...rows.flatMap((row) => {
      if (row.kind === 'gap') return `${indent}⋯ ${row.text}`;
      const mark = row.mood ? ({ waiting: '*' }[row.mood] ?? '>') : row.isSkipped ? '-' : '';
      return rowText(row, `${mark}${row.line}`, indent);
    }),
  ];
  const move = (name, step) => MOVES[name](recording, step, reading.focus);

  return {
    ...{ reading, recording, parts, move },
    /** The steps that Step into visits. */
    stops(from = reading.focus.firstStop, to = lastStep) {
      const steps = [from];
      while (steps.at(-1) < to) steps.push(move('into', steps.at(-1)));
      return steps;
    },
    sentence: (step, hasLeapt) =>
      Object.values(sentenceOf(reading, step, hasLeapt))
        .join(' ')
        .trim(),
    /** `>` is the running line, `*` one that waits, and `-` one that was passed by. */
    outline(step, folds) {
      const { tasks, calls } = outlineOf(new Excerpts(reading, step, { folds }));
      return [
        ...tasks.flatMap((row) =>
          row.kind === 'state' ? `state ${row.name}` : rowText(row, `${row.role} ${row.name}`, ''),
        ),
        ...calls.flatMap((call) => callText(call, '')),
      ];
    },
    /** The notes of the entry file, by line. */
    notes(step = lastStep) {
      const rows = [...listedLines(new Excerpts(reading, step, {}), 0).values()];
      const noted = rows.map((row) => [row.line, notesOf(row).join(' | ')]);
      return Object.fromEntries(noted.filter(([, notes]) => notes));
    },
  };
}

export function read(source, options) {
  return readRequest(requestFor(source), undefined, options);
}

export async function readGame(game, seed, values, options) {
  const { setup } = await import(`../../../src/lib/games/${game}/setup.ts`);
  return readRequest(await gameRequest(game, seed, values), setup, options);
}
