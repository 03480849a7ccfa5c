import {
  type Extension,
  type Range,
  RangeSet,
  StateEffect,
  StateField,
  type Text,
} from '@codemirror/state';
import {
  Decoration,
  type DecorationSet,
  EditorView,
  gutterLineClass,
  GutterMarker,
  keymap,
  WidgetType,
} from '@codemirror/view';
import type { LineNote, RunMarks } from '#lib/editor/run-marks.ts';

export const setMarks = StateEffect.define<RunMarks>();

class NoteWidget extends WidgetType {
  constructor(private readonly note: LineNote) {
    super();
  }

  override eq({ note }: NoteWidget): boolean {
    return note.text === this.note.text && note.look === this.note.look;
  }

  toDOM(): HTMLElement {
    const { text, look } = this.note;
    // As an attribute, it is no part of the text box's value, and is never copied with the code.
    return Object.assign(document.createElement('span'), {
      className: `line-note ${look}`,
      role: 'note',
      ariaLabel: text,
    });
  }
}

class LineClass extends GutterMarker {
  constructor(override readonly elementClass: string) {
    super();
  }
}

const STATEMENT = Decoration.mark({ class: 'cm-statement' });

function decorationsOf({ running, notes }: RunMarks, doc: Text): DecorationSet {
  const ranges: Range<Decoration>[] = [];
  for (const { line, mood, from, to } of running.filter(({ line }) => line <= doc.lines)) {
    const attributes = mood === 'waiting' ? undefined : { 'aria-current': 'step' };
    const whole = doc.line(line);
    ranges.push(Decoration.line({ class: `cm-${mood}`, attributes }).range(whole.from));
    const isPart = doc.sliceString(from, to).trim() !== whole.text.trim().replace(/\s*\{$/, '');
    if (isPart && from < to && to <= whole.to) ranges.push(STATEMENT.range(from, to));
  }
  for (const note of notes.filter(({ line }) => line <= doc.lines)) {
    const widget = Decoration.widget({ widget: new NoteWidget(note), side: 1 });
    ranges.push(widget.range(doc.line(note.line).to));
  }
  return Decoration.set(ranges, true);
}

function breakpointsOf({ breakpoints }: RunMarks, doc: Text): RangeSet<GutterMarker> {
  const ranges = breakpoints
    .filter(({ line }) => line <= doc.lines)
    .map(({ line, isConditional }) =>
      new LineClass(isConditional ? 'cm-breaks cm-conditional' : 'cm-breaks').range(
        doc.line(line).from,
      ),
    );
  return RangeSet.of(ranges, true);
}

interface Drawn {
  readonly marks?: RunMarks;
  readonly decorations: DecorationSet;
  readonly breakpoints: RangeSet<GutterMarker>;
}

const drawn = StateField.define<Drawn>({
  create: () => ({ decorations: Decoration.none, breakpoints: RangeSet.empty }),
  update(before, { effects, docChanged, changes, newDoc }) {
    const marks = effects.find((effect) => effect.is(setMarks))?.value;
    if (marks) {
      return {
        marks,
        decorations: decorationsOf(marks, newDoc),
        breakpoints: breakpointsOf(marks, newDoc),
      };
    }
    if (!docChanged) return before;
    return {
      ...before,
      decorations: Decoration.none,
      breakpoints: before.breakpoints.map(changes),
    };
  },
  provide: (field) => [
    EditorView.decorations.from(field, ({ decorations }) => decorations),
    gutterLineClass.from(field, ({ breakpoints }) => breakpoints),
    EditorView.editorAttributes.from(field, ({ marks }): Record<string, string> =>
      marks ? { class: 'cm-marked' } : {},
    ),
  ],
});

/** False where the editor shows no run. */
export function toggleBreakpoint({ state }: EditorView, offset: number): boolean {
  const { marks } = state.field(drawn);
  marks?.onbreak(state.doc.lineAt(offset).number);
  return !!marks;
}

/** The running line, what each line did, and breakpoints. */
export const runMarks: Extension = [
  drawn,
  keymap.of([{ key: 'F9', run: (view) => toggleBreakpoint(view, view.state.selection.main.head) }]),
];
