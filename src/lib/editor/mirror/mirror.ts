import { isolateHistory } from '@codemirror/commands';
import { setDiagnostics } from '@codemirror/lint';
import { Annotation, EditorState, type Extension } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import type { Problem, Span } from '#lib/editor/protocol.ts';
import type { RunMarks } from '#lib/editor/run-marks.ts';
import type { Place } from '#lib/trace/compile/compile-error.ts';
import { assistance, type CursorAt } from './assistance.ts';
import { basics } from './basics.ts';
import { faultLine, setFault } from './fault.ts';
import { keepCaret } from './keep-caret.ts';
import { setMarks } from './marks.ts';
import { theme } from './theme.ts';

export interface MirrorOptions {
  readonly attributes: Record<string, string>;
  readonly cursorAt: CursorAt;
  oninput(text: string): void;
  onrun(): void;
}

/** Marks a change that the page made, which need not be reported back to it. */
const fromPage = Annotation.define<true>();

/** One CodeMirror view over several files. Each keeps its own selection and undo history. */
export class Mirror {
  readonly #view: EditorView;
  readonly #extensions: Extension;
  readonly #states = new Map<string, EditorState>();
  #path: string | undefined;

  constructor(parent: HTMLElement, { attributes, cursorAt, oninput, onrun }: MirrorOptions) {
    this.#view = new EditorView({ parent });
    this.#extensions = [
      basics(onrun),
      assistance(cursorAt),
      faultLine,
      keepCaret,
      theme,
      EditorView.contentAttributes.of({ ...attributes, tabindex: '0' }),
      EditorView.updateListener.of(({ docChanged, transactions, state }) => {
        const isTyped = docChanged && !transactions.some((each) => each.annotation(fromPage));
        if (isTyped) oninput(state.doc.toString());
      }),
    ];
  }

  show(path: string, text: string, isLocked = false): void {
    const view = this.#view;
    if (path !== this.#path) {
      if (this.#path !== undefined) this.#states.set(this.#path, view.state);
      this.#path = path;
      const extensions = [this.#extensions, EditorState.readOnly.of(isLocked)];
      view.setState(this.#states.get(path) ?? EditorState.create({ doc: text, extensions }));
      this.#scrollTo(view.state.selection.main.head);
    }
    if (text === view.state.doc.toString()) return;
    view.dispatch({
      changes: { from: 0, to: view.state.doc.length, insert: text },
      annotations: [fromPage.of(true), isolateHistory.of('full')],
    });
  }

  mark(problems: readonly Problem[]): void {
    const { state } = this.#view;
    const diagnostics = problems.map(({ from, to, kind, message }) => ({
      from: Math.min(from, state.doc.length),
      to: Math.min(to, state.doc.length),
      severity: kind === 'syntax' ? ('error' as const) : ('warning' as const),
      message,
    }));
    this.#view.dispatch(setDiagnostics(state, diagnostics));
  }

  showRun(marks: RunMarks): void {
    this.#view.dispatch({ effects: setMarks.of(marks) });
  }

  /** Scrolls to a line if it is out of view, or nearly. The caret stays where it is. */
  reveal(line: number): void {
    this.#view.requestMeasure({
      key: this,
      read(view) {
        const { doc } = view.state;
        const { top, height } = view.lineBlockAt(doc.line(Math.min(line, doc.lines)).from);
        const { scrollTop, clientHeight } = view.scrollDOM;
        const isInView = top >= scrollTop + height && top + 3 * height <= scrollTop + clientHeight;
        return isInView ? scrollTop : top - clientHeight / 3;
      },
      write: (top, view) => (view.scrollDOM.scrollTop = top),
    });
  }

  /** Puts the caret at a place, and may tint its line. */
  point({ line, column }: Place, isFault: boolean): void {
    const { doc } = this.#view.state;
    const { from, to } = doc.line(Math.min(line, doc.lines));
    const anchor = Math.min(from + column - 1, to);
    this.#view.dispatch({ selection: { anchor }, effects: isFault ? setFault.of(from) : [] });
    this.#scrollTo(anchor);
  }

  takeOver({ from, to, top }: Span & { top: number }): void {
    this.#view.dispatch({ selection: { anchor: from, head: to } });
    this.#view.focus();
    this.#view.requestMeasure({
      read: () => {},
      write: (_, view) => (view.scrollDOM.scrollTop = top),
    });
  }

  focus(): void {
    this.#view.focus();
  }

  destroy(): void {
    this.#view.destroy();
  }

  /** CodeMirror's own scrolling would move the page too. */
  #scrollTo(offset: number): void {
    this.#view.requestMeasure({
      key: this,
      read: (view) =>
        view.lineBlockAt(Math.min(offset, view.state.doc.length)).top -
        view.scrollDOM.clientHeight / 2,
      write: (top, view) => view.hasFocus || (view.scrollDOM.scrollTop = top),
    });
    if (this.#view.hasFocus) this.#view.dispatch({ effects: EditorView.scrollIntoView(offset) });
  }
}
