import plugins, { paneTitles } from 'virtual:course/views';
import type { Exhibit } from './exhibit.ts';
import { OWN_PANES, orderPanes, type PaneName } from './panes.ts';
import type { Views } from './plugin-views.ts';

/** What the course's plug-ins add, as one. Of two that give the same thing, the later counts. */
export const views: Views = Object.assign({}, ...plugins, {
  panes: Object.assign({}, ...plugins.map(({ panes }) => panes)),
});

export const faceOf: NonNullable<Views['faceOf']> = views.faceOf ?? (() => null);

export const PANE_TITLES: Readonly<Record<PaneName, string>> = { ...OWN_PANES, ...paneTitles };
export const PANE_NAMES = orderPanes(PANE_TITLES);

/** The panes that have something to show for a program. */
export function panesOf({ program, setup, classes }: Exhibit): PaneName[] {
  return PANE_NAMES.filter((name) => {
    if (name === 'chart') return !!program.machine;
    if (name === 'classes') return typeof classes === 'function' || classes.boxes.length > 0;
    return plugins.find(({ panes }) => panes?.[name])?.hasPane?.(name, setup) ?? true;
  });
}
