import { isatty } from 'node:tty';
import type { Sandbox } from '#lib/sandbox/sandbox.ts';
import type { Recording } from '#lib/trace/query/recording.ts';
import type { RunRequest } from '#lib/trace/request.ts';
import { InputLines } from './trace-input.ts';
import type { OutputPrinter } from './trace-output.ts';

export const IS_TYPED = isatty(0);

/**
 * Records a program, and again with more of standard input each time that it wants an answer.
 * `printer` shows the questions meanwhile.
 */
export async function recordWithAnswers(
  sandbox: Sandbox,
  plain: RunRequest,
  args: readonly string[],
  printer: OutputPrinter | null,
): Promise<{ request: RunRequest; recording: Recording }> {
  const input = new InputLines();
  try {
    for (;;) {
      const { lines, hasEnded } = input;
      const shell = { args, env: { ...process.env }, isPiped: !IS_TYPED, hasEnded };
      const inputs = [...lines.map((answer) => ({ step: 0, answer })), ...(plain.inputs ?? [])];
      const request = { ...plain, shell, inputs };
      const recording = await sandbox.record(request);
      printer?.print(recording);
      if (recording.stopped !== 'input' || hasEnded) return { request, recording };
      await input.readMore();
      if (IS_TYPED && !input.hasEnded) printer?.skipLine();
    }
  } finally {
    input.close();
  }
}
