export type Command = 'next' | 'previous' | 'first' | 'last' | 'switch' | 'leave';

/** A clicker sends these. They work wherever the focus is, or it could not get out of an editor. */
const CLICKER: Record<string, Command> = { PageDown: 'next', PageUp: 'previous' };
const ANY_SLIDE: Record<string, Command> = {
  ArrowDown: 'next',
  ArrowUp: 'previous',
  ' ': 'next',
  '.': 'switch',
  Escape: 'leave',
};
/** A debugger has its own use for these. */
const OTHER_SLIDES: Record<string, Command> = {
  ArrowRight: 'next',
  ArrowLeft: 'previous',
  Home: 'first',
  End: 'last',
};

const TYPES = 'input:not([type=radio], [type=checkbox], [type=range]), textarea, [contenteditable]';
const TAKES_ARROWS = 'input:not([type=checkbox]), select, [role=tab], svg *, .debugger *';
const TAKES_SPACE = 'input, select, button, summary, [role=button]';

export function commandFor(event: KeyboardEvent, hasDebugger: boolean): Command | undefined {
  const { key } = event;
  const target = event.target as Element;
  if (event.ctrlKey || event.metaKey || event.altKey || event.shiftKey) return undefined;
  if (target.closest('dialog, [popover]')) return undefined;
  if (key in CLICKER) return CLICKER[key];
  if (target.closest(TYPES)) return undefined;
  if (key.startsWith('Arrow') && target.matches(TAKES_ARROWS)) return undefined;
  if (key === ' ' && target.matches(TAKES_SPACE)) return undefined;
  return ANY_SLIDE[key] ?? (hasDebugger ? undefined : OTHER_SLIDES[key]);
}
