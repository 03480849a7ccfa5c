import type { Run } from '#lib/debugger/state/run.ts';
import { describeMoves } from '#lib/table/moves.ts';
import { places } from '#lib/table/places.ts';
import type { Scene } from '#lib/table/scene.ts';
import { describeStep } from './step-words.ts';

/** Longer lines of output are lists, and may name cards that lie face down. */
const LONGEST_LINE = 140;

const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** One sentence on what has just happened. Code is in backticks. */
export function sentenceAt(run: Run, step: number, scene: Scene | null, reveals: boolean): string {
  const { recording } = run;
  const { machine, error, stopped, lastStep } = recording;
  const { line, kind } = recording.siteAt(step);
  const movesSince = (since: number | null): string =>
    scene && since !== null && since >= 0
      ? describeMoves(places(recording, scene.layout, since), scene, reveals)
      : '';

  if (step === lastStep && error) return `Line ${line} threw ${error.name}, and nothing caught it.`;
  if (step === lastStep && stopped) return `The program was stopped at line ${line}.`;
  if (machine?.isRest(step)) {
    const report = reportAt(run, step);
    if (report) return report;
    const moves = movesSince(machine.previousRest(step));
    return moves ? `${capital(moves)}.` : stateAt(run, step);
  }
  const what = movesSince(step - 1) || describeStep(recording, step);
  if (kind === 'end')
    return what ? `${capital(what)}, and the run is over.` : 'The program has finished.';
  return `${capital([counterAt(run, step), `line ${line}`].filter(Boolean).join(', '))}: ${what}.`;
}

function counterAt({ exhibit, recording }: Run, step: number): string {
  const counter = exhibit.setup?.counter;
  const time = recording.timeOf(step);
  const count = counter && recording.heap.follow(recording.contextAt(time), counter.path, time);
  return typeof count === 'number' && count > 0 ? `${counter!.label} ${count}` : '';
}

/** What the game itself printed in this transition. While it waits for a move, in the one before. */
function reportAt(run: Run, rest: number): string {
  const { recording } = run;
  const machine = recording.machine!;
  const isWaiting =
    run.exhibit.setup?.play && (rest === recording.lastStep || machine.plays.includes(rest));
  let since = machine.previousRest(rest);
  if (since === null) return '';
  const printed = recording.printedBy(rest);
  if (isWaiting && recording.printedBy(since) === printed)
    since = machine.previousRest(since) ?? since;
  const last = recording.printedBy(since) < printed ? recording.output[printed - 1] : '';
  return last.length > LONGEST_LINE ? '' : last.replaceAll('`', 'ˋ');
}

function stateAt({ recording }: Run, rest: number): string {
  const machine = recording.machine!;
  const { active } = machine.positionAt(rest);
  const description = machine.chart.states.find(({ id }) => id === active[0])?.description;
  return description || `The machine is in \`${active.join('` and `')}\`.`;
}
