import { acceptCompletion, closeBrackets, closeBracketsKeymap } from '@codemirror/autocomplete';
import { defaultKeymap, history, historyKeymap, indentWithTab } from '@codemirror/commands';
import { typescriptLanguage } from '@codemirror/lang-javascript';
import { bracketMatching, indentOnInput } from '@codemirror/language';
import { lintKeymap } from '@codemirror/lint';
import { EditorState, type Extension } from '@codemirror/state';
import { EditorView, highlightSpecialChars, keymap, lineNumbers } from '@codemirror/view';
import { runMarks, toggleBreakpoint } from './marks.ts';

const UNTIL_A_KEY_IS_PRESSED = 2 ** 40;

/** Someone who is only tabbing through the page passes by. Tab indents once they type or click. */
const noTrap = EditorView.domEventObservers({
  focus: (_, view) => view.setTabFocusMode(UNTIL_A_KEY_IS_PRESSED),
  click: (_, view) => view.setTabFocusMode(false),
  // Escape counts even when it also closes a list of suggestions.
  keyup: ({ key }, view) => key === 'Escape' && view.setTabFocusMode(UNTIL_A_KEY_IS_PRESSED),
});

/** Editing as one expects it, with no help from the compiler. */
export function basics(onrun: () => void): Extension {
  const run = (): boolean => (onrun(), true);
  return [
    typescriptLanguage,
    lineNumbers({ domEventHandlers: { click: (view, { from }) => toggleBreakpoint(view, from) } }),
    runMarks,
    highlightSpecialChars(),
    history(),
    indentOnInput(),
    bracketMatching(),
    closeBrackets(),
    EditorState.tabSize.of(2),
    noTrap,
    keymap.of([
      { key: 'Ctrl-Enter', run },
      { key: 'Meta-Enter', run },
      { key: 'Tab', run: acceptCompletion },
      indentWithTab,
      ...closeBracketsKeymap,
      ...defaultKeymap,
      ...historyKeymap,
      ...lintKeymap,
    ]),
  ];
}
