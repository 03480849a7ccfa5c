/** The debugger's own panes, by the word that lessons and addresses use for it. */
export const OWN_PANES = {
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
  bench: 'Bench',
};

/** One of those, or a plug-in's. */
export type PaneName = string;

/** A program's own picture comes first. */
export function orderPanes(titles: Readonly<Record<PaneName, string>>): PaneName[] {
  return Object.keys(titles).sort((a, b) => Number(b === 'table') - Number(a === 'table'));
}
