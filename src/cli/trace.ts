import type { Command } from 'commander';
import { LIMITS } from '#lib/trace/limits.ts';
import { jsonOption, wholeNumber } from './options.ts';
import type { TraceOptions } from './trace-run.ts';

const MOST = LIMITS.commandSteps;

export function addTrace(program: Command): void {
  const collect = (expression: string, earlier: string[] = []): string[] => [
    ...earlier,
    expression,
  ];
  program
    .command('trace')
    .description('record a program, and print what it prints or a trace table')
    .argument('<file>', 'a .ts or .js program of your own: it is not sandboxed')
    .option(
      '--line <N>',
      'a row each time a statement starts on this line',
      wholeNumber('--line', 1, LIMITS.sourceBytes),
    )
    .option('--watch <expression>', 'a column with this value; may be repeated', collect)
    .option('--at <step>', 'the row for this step, counted from 0', wholeNumber('--at', 0, MOST))
    .option('--call <code>', 'with --at: run this there, and go on; may be repeated', collect)
    .option('--parts', 'how each row’s statement was worked out')
    .option('--max-steps <N>', 'stop after this many', wholeNumber('--max-steps', 1, MOST), MOST)
    .option('--encoding <name>', 'how the files were saved, such as windows-1252 (default: utf-8)')
    .option('--arg <value>', 'an argument for the program’s process.argv; may be repeated', collect)
    .addOption(jsonOption())
    .action(async (file: string, options: TraceOptions) => {
      // The compiler is slow to load, and no other command needs it.
      const { trace } = await import('./trace-run.ts');
      await trace(file, options);
    });
}
