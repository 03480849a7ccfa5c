import { grow, sum, type Size } from '#lib/diagrams/geometry.ts';
import { Random } from '#lib/random/random.ts';
import type { Chart } from '#lib/trace/chart.ts';
import { arrange, disorder, misfit, neighbours } from './arrange.ts';
import { shownStates } from './cut.ts';
import { bestFit, scaleIn } from './fit.ts';
import { graphOf, type Graph } from './graph.ts';
import { PITCH, sizeGrid, type Places } from './grid.ts';
import { CLASH, Marks } from './marks.ts';
import { routeLinks } from './route.ts';
import type { ChartLayout } from './shapes.ts';

export type { ChartLayout };

interface Drawing {
  readonly layout: ChartLayout;
  readonly cost: number;
}

interface Attempt extends Drawing {
  readonly cells: Places;
}

// Any seed will do. This one gives the course's own machines their most compact charts.
const SEED = 3;
const SLACKS = [0, 1, 2, 4, 8].map((lines) => lines * PITCH);

/** The shapes of pane that a chart meets: beside the code, under a lesson's table, on a phone. */
export const PANES: Record<'wide' | 'flat' | 'square', Size> = {
  wide: { width: 590, height: 240 },
  flat: { width: 590, height: 160 },
  square: { width: 330, height: 310 },
};

/** The best layout for each shape of pane, with no repeats. `names` cuts the chart down. */
export function layOutForPanes(chart: Chart, names?: readonly string[]): ChartLayout[] {
  const layouts: ChartLayout[] = [];
  for (const pane of Object.values(PANES)) {
    if (layouts.some((layout) => scaleIn(layout, pane) === 1)) continue;
    const layout = layOutChart(chart, names, pane);
    if (bestFit([...layouts, layout], pane) === layout) layouts.push(layout);
  }
  return layouts;
}

/**
 * Arranges the states on a grid in several ways, draws each, and keeps the clearest.
 * The same chart always gives the same layout.
 */
export function layOutChart(
  chart: Chart,
  names?: readonly string[],
  pane: Size = PANES.wide,
): ChartLayout {
  const graph = graphOf(chart, shownStates(chart, names), pane);
  if (graph.nodes.length === 0) return draw(graph, []).layout;
  const random = new Random(SEED);
  const effort = Math.min(1, (30 / (graph.nodes.length + graph.links.length)) ** 3);
  const attempts = Array.from({ length: Math.ceil(effort * 20) }, () =>
    attempt(
      graph,
      arrange(graph, () => random.nextDouble()),
    ),
  );
  return polish(graph, cheapest(attempts), Math.floor(effort * 100)).layout;
}

/** Tries single moves, judged by the finished drawing rather than by an estimate of it. */
function polish(graph: Graph, best: Attempt, tries: number): Attempt {
  const moves = tries > 0 ? neighbours(graph, best.cells).slice(0, tries) : [];
  for (const [index, cells] of moves.entries()) {
    const next = attempt(graph, cells);
    if (next.cost < best.cost) return polish(graph, next, tries - index - 1);
  }
  return best;
}

/** Spreads the grid until no label covers anything. */
function attempt(graph: Graph, cells: Places): Attempt {
  const drawings: Drawing[] = [];
  for (const slack of SLACKS) {
    drawings.push(draw(graph, sizeGrid(graph, cells, slack)));
    if (cheapest(drawings).cost < CLASH) break;
  }
  const { layout, cost } = cheapest(drawings);
  return { cells, layout, cost: cost + 4 * disorder(graph, cells) };
}

function draw(graph: Graph, places: Places): Drawing {
  const routes = routeLinks(graph, places);
  const marks = new Marks(graph, places, routes);
  const arrows = routes.map((route) => {
    const { edges, dashed, lines } = route.link;
    const label = lines.length > 0 ? { ...marks.label(route), lines } : null;
    return { edges, dashed, points: route.points, label };
  });
  const initial = graph.nodes.filter((node) => node.initial);
  const starts = initial.map(({ index }) => marks.start(places[index]));
  const states = graph.nodes.map(({ id, name, kind, note, isRegion, index }) => ({
    ...{ id, name, kind, note, isRegion },
    ...places[index],
  }));
  const cost =
    marks.cost + sum(routes.map((route) => route.cost)) / 4 + 5 * misfit(marks.bounds, graph.pane);
  return { layout: { bounds: grow(marks.bounds, 8), states, arrows, starts }, cost };
}

function cheapest<Choice extends Drawing>(choices: readonly Choice[]): Choice {
  return choices.reduce((best, choice) => (choice.cost < best.cost ? choice : best));
}
