import { StateEffect, StateField } from '@codemirror/state';
import { Decoration, type DecorationSet, EditorView } from '@codemirror/view';

/** Carries the offset at which the line starts. */
export const setFault = StateEffect.define<number>();

const tint = Decoration.line({ class: 'cm-fault' });

/** Tints the line that kept the program from running, until the next edit. */
export const faultLine = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(lines, { effects, docChanged }) {
    const fault = effects.find((effect) => effect.is(setFault));
    if (fault) return Decoration.set(tint.range(fault.value));
    return docChanged ? Decoration.none : lines;
  },
  provide: (field) => EditorView.decorations.from(field),
});
