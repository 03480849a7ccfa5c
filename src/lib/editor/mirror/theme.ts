import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import type { Extension } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { type Tag, tags } from '@lezer/highlight';
import type { Colour } from '#lib/editor/colouring.ts';

const TAGS: Record<Exclude<Colour, 'plain'>, Tag[]> = {
  keyword: [tags.keyword],
  function: [
    tags.function(tags.variableName),
    tags.function(tags.propertyName),
    tags.function(tags.definition(tags.variableName)),
  ],
  type: [tags.typeName, tags.className],
  string: [tags.string, tags.regexp, tags.escape],
  constant: [tags.number, tags.bool, tags.null],
  comment: [tags.comment],
};

const colours = HighlightStyle.define(
  Object.entries(TAGS).map(([colour, tag]) => ({ tag, color: `var(--code-${colour})` })),
);

const underline = (style: string, colour: string): Record<string, string> => ({
  backgroundImage: 'none',
  textDecoration: `underline ${style} var(${colour})`,
  textDecorationSkipInk: 'none',
  textUnderlineOffset: '0.2em',
});

const frame = EditorView.theme({
  '&': { flex: '1', minWidth: '0' },
  '&.cm-focused': { outline: 'none' },
  '.cm-scroller': { flex: '1', font: 'inherit', overflow: 'auto' },
  '.cm-content': { padding: 'var(--padding)', caretColor: 'var(--ink)' },
  '.cm-line': { padding: '0' },
  '.cm-gutters': { border: '0', background: 'var(--panel)', color: 'var(--muted)' },
  '.cm-lineNumbers .cm-gutterElement': { minWidth: 'var(--gutter)', padding: '0 0.5em 0 0' },
  '&.cm-focused .cm-matchingBracket': { background: 'none', outline: '1px solid var(--edge)' },
  '.cm-fault': { background: 'var(--danger-wash)', boxShadow: '-3px 0 var(--danger)' },
  '.cm-running': { background: 'var(--now-wash)', boxShadow: '-3px 0 var(--now)' },
  '.cm-waiting': { background: 'var(--accent-wash)', boxShadow: '-3px 0 var(--accent)' },
  '.cm-thrown': { background: 'var(--danger-wash)', boxShadow: '-3px 0 var(--danger)' },
  '.cm-ended': { boxShadow: 'inset 0 -2px var(--now)' },
  '.cm-statement': { textDecoration: 'underline var(--now) 2px', textUnderlineOffset: '0.25em' },
  '.line-note::before': { content: 'attr(aria-label)' },
  '&.cm-marked .cm-lineNumbers .cm-gutterElement': {
    position: 'relative',
    minWidth: 'calc(var(--gutter) + 0.6em)',
    cursor: 'pointer',
  },
  '&.cm-marked .cm-lineNumbers :is(.cm-breaks, .cm-gutterElement:hover)::before': {
    content: '""',
    position: 'absolute',
    top: 'calc(0.5lh - 0.33em)',
    left: '0.45em',
    width: '0.66em',
    height: '0.66em',
    borderRadius: '50%',
    background: 'var(--danger)',
  },
  '&.cm-marked .cm-lineNumbers :not(.cm-breaks)::before': { opacity: '0.35' },
  '&.cm-marked .cm-lineNumbers .cm-conditional.cm-breaks::before': {
    borderRadius: '0',
    rotate: '45deg',
  },
  '.cm-lintRange-error': underline('wavy', '--danger'),
  '.cm-lintRange-warning': underline('wavy', '--now'),
  '.cm-diagnostic': { font: '0.8125rem/1.4 var(--sans)' },
  '.cm-panels': { background: 'var(--sunken)', color: 'var(--ink)' },
  '.cm-tooltip': {
    maxWidth: 'min(34rem, 90vw)',
    border: '1px solid var(--edge)',
    borderRadius: '0.25rem',
    background: 'var(--panel)',
    color: 'var(--ink)',
  },
  '.cm-tooltip.cm-tooltip-autocomplete > ul': { fontFamily: 'var(--mono)' },
  '.cm-tooltip-autocomplete ul li[aria-selected]': {
    background: 'var(--accent)',
    color: 'var(--on-accent)',
  },
  '.cm-completionDetail': { float: 'right', marginLeft: '2em', font: '0.6875rem/1.5 var(--sans)' },
  '.cm-completionMatchedText': { fontWeight: '700', textDecoration: 'none' },
  '.cm-tooltip.cm-completionInfo': { padding: '0' },
  '.cm-description': {
    maxHeight: '14rem',
    padding: '0.3rem 0.5rem',
    overflow: 'auto',
    font: '0.8125rem/1.4 var(--sans)',
  },
  '.cm-description code': { display: 'block', fontSize: '0.75rem', whiteSpace: 'pre-wrap' },
});

/** The site's own colours, which follow light and dark by themselves. */
export const theme: Extension = [frame, syntaxHighlighting(colours)];
