/** The buttons that move through a run, by the words that lessons use for them, in their order. */
export const BUTTON_NAMES = [
  'previous',
  'next',
  'play',
  'back',
  'into',
  'over',
  'out',
  'continue',
] as const;

export type ButtonName = (typeof BUTTON_NAMES)[number];

/** What a lesson's figure shows unless it names its own. */
export function usualButtons(hasMachine: boolean): ButtonName[] {
  return hasMachine ? ['previous', 'next', 'back', 'into'] : ['back', 'into'];
}
