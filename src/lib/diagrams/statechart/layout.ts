import { grow, sum } from '#lib/diagrams/geometry.ts';
import { Random } from '#lib/random/random.ts';
import type { Chart } from '#lib/trace/chart.ts';
import { arrange, misfit } from './arrange.ts';
import { graphOf, type Graph } from './graph.ts';
import { PITCH, sizeGrid, type Places } from './grid.ts';
import { CLASH, Marks } from './marks.ts';
import { routeLinks } from './route.ts';
import type { ChartLayout } from './shapes.ts';

export type { ChartLayout };

interface Attempt {
  readonly layout: ChartLayout;
  readonly cost: number;
}

const SLACKS = [0, 1, 2, 4, 8].map((lines) => lines * PITCH);

/**
 * Arranges the states on a grid in several ways, draws each, and keeps the clearest.
 * The same chart always gives the same layout.
 */
export function layOutChart(chart: Chart): ChartLayout {
  const graph = graphOf(chart);
  if (graph.nodes.length === 0) return draw(graph, []).layout;
  const random = new Random(1);
  const tries = Math.min(12, Math.ceil(8000 / (graph.nodes.length + graph.links.length) ** 2));
  const attempts = Array.from({ length: tries }, () =>
    drawRoomily(
      graph,
      arrange(graph, () => random.nextDouble()),
    ),
  );
  return cheapest(attempts).layout;
}

/** Spreads the grid until no label covers anything. */
function drawRoomily(graph: Graph, cells: Places): Attempt {
  const attempts: Attempt[] = [];
  for (const slack of SLACKS) {
    attempts.push(draw(graph, sizeGrid(graph, cells, slack)));
    if (slack > 0 && cheapest(attempts).cost < CLASH) break;
  }
  return cheapest(attempts);
}

function draw(graph: Graph, places: Places): Attempt {
  const routes = routeLinks(graph, places);
  const marks = new Marks(graph, places, routes);
  const arrows = routes.map((route) => {
    const { edges, stays, lines } = route.link;
    const label = lines.length > 0 ? { ...marks.label(route), lines } : null;
    return { edges, stays, points: route.points, label };
  });
  const initial = graph.nodes.filter((node) => node.initial);
  const starts = initial.map(({ index }) => marks.start(places[index]));
  const states = graph.nodes.map(({ id, name, kind, index }) => ({
    id,
    name,
    kind,
    ...places[index],
  }));
  const cost = marks.cost + sum(routes.map((route) => route.cost)) / 4 + 5 * misfit(marks.bounds);
  return { layout: { bounds: grow(marks.bounds, 8), states, arrows, starts }, cost };
}

function cheapest(attempts: readonly Attempt[]): Attempt {
  return attempts.reduce((best, attempt) => (attempt.cost < best.cost ? attempt : best));
}
