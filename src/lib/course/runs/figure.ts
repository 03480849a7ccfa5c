import { addedPanes } from '#lib/course/config.ts';
import { programPath, setupFileOf } from '#lib/course/exhibits.ts';
import { noSuch } from '#lib/text/mistake.ts';
import { type Lesson, listOf, type Tag } from '#lib/course/tags/resolver.ts';
import { arrange } from '#lib/debugger/arrangement.ts';
import { BUTTON_NAMES, usualButtons } from '#lib/debugger/buttons.ts';
import { heightOf, linesOfOneFile, needsOf } from '#lib/debugger/height.ts';
import { orderPanes, OWN_PANES } from '#lib/debugger/panes.ts';
import type { DebuggerProps } from '#lib/debugger/props.ts';
import { Focus } from '#lib/debugger/reading/focus.ts';
import { focusNamesOf, type FocusNames, unknownName } from '#lib/debugger/reading/focus-names.ts';
import { diskPath } from '#lib/sandbox/disk.ts';
import type { Recording } from '#lib/trace/query/recording.ts';
import { evaluate } from './evaluate.ts';
import { record, type Run } from './run.ts';

/** What a `<Debugger>` shows of its run, and the room that it will take. */
interface Figure extends Pick<DebuggerProps, 'panes' | 'focus' | 'buttons' | 'parts'> {
  readonly heights: readonly number[];
}

export function figureOf({ attributes }: Tag, run: Run, lesson: Lesson): Promise<Figure> {
  const all = orderPanes({ ...OWN_PANES, ...addedPanes() });
  const panes = chosen('pane', attributes.panes, all);
  const buttons =
    attributes.buttons === 'none' ? [] : chosen('button', attributes.buttons, BUTTON_NAMES);
  const focus = attributes.focus ? listOf(attributes.focus) : undefined;
  const parts = 'parts' in attributes || undefined;
  return lesson.cached(['figure', run, panes, all, buttons, focus, parts], async () => {
    const { recording } = await record(run, lesson);
    const { program } = recording;
    const { usual, isPlayable } = await readSetup(run);
    const names = { program: usual, figure: focus };
    if (focus) checkFocus(recording, names);
    const heights = (['wide', 'narrow'] as const).map((room) => {
      const arrangement = arrange(panes ?? all, room, isPlayable);
      const needs = needsOf(arrangement.groups, linesOfOneFile(program, names), isPlayable, parts);
      return heightOf(arrangement, needs, room);
    });
    return { panes, focus, parts, buttons: buttons ?? usualButtons(!!program.machine), heights };
  });
}

function chosen<Name extends string>(
  what: string,
  words: string | undefined,
  known: readonly Name[],
): Name[] | undefined {
  const unknown = listOf(words).find((word) => !known.some((name) => name === word));
  if (unknown) throw new Error(noSuch(what, unknown, known));
  return words ? (listOf(words) as Name[]) : undefined;
}

async function readSetup({ entry }: Run): Promise<{ usual?: string[]; isPlayable: boolean }> {
  const file = setupFileOf(diskPath(entry));
  const question = '({ usual: file.setup.focus, isPlayable: !!file.setup.play })';
  if (!file) return { isPlayable: false };
  return (await evaluate(programPath(file), question)) as { isPlayable: boolean };
}

/** A name must be in the program, and stepping must be able to get to what it adds. */
function checkFocus(recording: Recording, names: FocusNames): void {
  const { program } = recording;
  for (const entry of names.figure!) {
    const unknown = unknownName(program, entry);
    if (unknown) throw new Error(noSuch('file, class or function', unknown, focusNamesOf(program)));
  }
  const focus = new Focus(recording, names);
  const lines = recording.stepsBeyond(-1, 1, ({ kind }) => kind !== 'state' && kind !== 'end');
  for (const step of lines) if (step < recording.lastStep && focus.has(step)) return;
  throw new Error('Stepping never reaches this focus. Add the functions that lead to it.');
}
