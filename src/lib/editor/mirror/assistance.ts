import {
  autocompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
} from '@codemirror/autocomplete';
import type { Extension } from '@codemirror/state';
import {
  activateHover,
  type EditorView,
  hoverTooltip,
  keymap,
  type Tooltip,
} from '@codemirror/view';
import { compiler } from '#lib/editor/client.ts';
import type { Cursor, Description } from '#lib/editor/protocol.ts';

/** Gives nothing before the first edit, so that pointing at code does not fetch the compiler. */
export type CursorAt = (offset: number) => Cursor | null;

const NAME_SO_FAR = /[#$\p{ID_Continue}]*$/u;
const WHOLE_NAME = /^[#$\p{ID_Continue}]*$/u;

/** The checker reports a compiler that has failed. Here it is enough to offer nothing. */
const nothing = (): null => null;

function draw({ signature, documentation }: Description): HTMLElement {
  const box = Object.assign(document.createElement('div'), { className: 'cm-description' });
  box.append(Object.assign(document.createElement('code'), { textContent: signature }));
  box.append(documentation);
  return box;
}

async function describe(cursor: Cursor | null): Promise<Tooltip | null> {
  const found = cursor && (await compiler.ask('describe', [cursor]).catch(nothing));
  return (
    found && { pos: found.from, end: found.to, above: true, create: () => ({ dom: draw(found) }) }
  );
}

async function suggest(
  context: CompletionContext,
  cursor: Cursor | null,
): Promise<CompletionResult | null> {
  const { from, text } = context.matchBefore(NAME_SO_FAR) ?? { from: context.pos, text: '' };
  const isAfterDot = context.state.sliceDoc(from - 1, from) === '.';
  if (!cursor || !(context.explicit || isAfterDot || /^\D/.test(text))) return null;
  const outdated = new AbortController();
  context.addEventListener('abort', () => outdated.abort());
  const found = await compiler.ask('suggest', [cursor], outdated.signal).catch(nothing);
  const info = async ({ label }: Completion): Promise<HTMLElement | null> => {
    const description = await compiler.ask('explain', [cursor, label]).catch(nothing);
    return description && draw(description);
  };
  const options = (found ?? []).map(({ name, kind, isNear }) => {
    return { label: name, detail: kind, boost: isNear ? 1 : 0, info };
  });
  return { from, options, validFor: WHOLE_NAME };
}

/** Types on hover, and completion, from the compiler. */
export function assistance(cursorAt: CursorAt): Extension {
  const describeCaret = (view: EditorView): boolean => {
    activateHover(view, view.state.selection.main.head, 1);
    return true;
  };
  return [
    hoverTooltip((_, offset) => describe(cursorAt(offset)), { hideOnChange: true }),
    keymap.of([{ key: 'F1', run: describeCaret }]),
    autocompletion({
      override: [(context) => suggest(context, cursorAt(context.pos))],
      icons: false,
    }),
  ];
}
