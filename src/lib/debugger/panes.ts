/** Every pane, by the word that lessons and addresses use for it. */
export const PANE_TITLES = {
  table: 'Card table',
  source: 'Source',
  chart: 'Statechart',
  output: 'Output',
  classes: 'Classes',
  calls: 'Calls',
  objects: 'Objects',
  variables: 'Variables',
  stack: 'Call stack',
  watches: 'Watches',
  breakpoints: 'Breakpoints',
  card: 'Ask the card',
} as const;

export type PaneName = keyof typeof PANE_TITLES;

export const PANE_NAMES = Object.keys(PANE_TITLES) as PaneName[];
