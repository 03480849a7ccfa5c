import type { Tools } from '#lib/debugger/state/session.svelte.ts';

export interface Shortcut {
  /** As `KeyboardEvent.key` gives them, with `Shift+` where it is held. */
  readonly keys: readonly string[];
  readonly does: string;
  run(tools: Tools): void;
}

const breakHere = ({ breakpoints, cursor }: Tools): void => {
  const { file, line } = cursor.frame.site;
  breakpoints.toggleLine(cursor.recording.program.files[file].path, line);
};

// A presenter's clicker sends Page Down and Page Up.
export const SHORTCUTS: readonly Shortcut[] = [
  { keys: ['ArrowRight'], does: 'Step into', run: ({ cursor }) => cursor.move('into') },
  { keys: ['ArrowLeft'], does: 'Step back', run: ({ cursor }) => cursor.move('back') },
  { keys: ['O'], does: 'Step over', run: ({ cursor }) => cursor.move('over') },
  { keys: ['Shift+O'], does: 'Step back over', run: ({ cursor }) => cursor.move('backOver') },
  { keys: ['U'], does: 'Step out', run: ({ cursor }) => cursor.move('out') },
  {
    keys: ['Shift+ArrowRight', 'PageDown'],
    does: 'Next transition',
    run: ({ cursor }) => cursor.move('next'),
  },
  {
    keys: ['Shift+ArrowLeft', 'PageUp'],
    does: 'Previous transition',
    run: ({ cursor }) => cursor.move('previous'),
  },
  { keys: ['P'], does: 'Play or pause', run: ({ playback }) => playback.toggle() },
  { keys: ['C'], does: 'Continue', run: ({ breakpoints }) => void breakpoints.continue(1) },
  {
    keys: ['Shift+C'],
    does: 'Continue backwards',
    run: ({ breakpoints }) => void breakpoints.continue(-1),
  },
  { keys: ['B'], does: 'Breakpoint on this line', run: breakHere },
  { keys: ['Home'], does: 'First step', run: ({ cursor }) => cursor.move('start') },
  { keys: ['End'], does: 'Last step', run: ({ cursor }) => cursor.move('end') },
];

const TAKES_KEYS =
  'input:not([type=checkbox], [type=range]), select, textarea, [contenteditable], dialog, [popover]';

export function shortcutFor(event: KeyboardEvent): Shortcut | undefined {
  const target = event.target as Element;
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return undefined;
  if (target.closest(TAKES_KEYS)) return undefined;
  // Someone who has tabbed to a wide pane needs the arrows to scroll it.
  const scrolls =
    target.scrollWidth > target.clientWidth + 1 && target.matches('[tabindex="0"]:focus-visible');
  if (scrolls && event.key.startsWith('Arrow') && !event.shiftKey) return undefined;
  const key = event.key.length === 1 ? event.key.toUpperCase() : event.key;
  return SHORTCUTS.find(({ keys }) => keys.includes(event.shiftKey ? `Shift+${key}` : key));
}

export function keyLabel(key: string): string {
  return key.replace('ArrowRight', '→').replace('ArrowLeft', '←').replace('Page', 'Page ');
}
