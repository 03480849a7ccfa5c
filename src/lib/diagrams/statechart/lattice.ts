import { around, bottom, right, type Point, type Rect } from '#lib/diagrams/geometry.ts';
import { PITCH } from './grid.ts';
import { DIRECTIONS, linesWithin, opposite, outFrom, type Port } from './ports.ts';

const BEND = 5;

/** A crossing of the lattice and a heading, as one number: `4 * crossing + direction`. */
type Pose = number;

/** Lines `PITCH` apart with a toll for passing each crossing, and the cheapest way along them. */
export class Lattice {
  readonly #area: Rect;
  readonly #columns: number;
  /** For each crossing, the toll going across and the toll going down. */
  readonly #tolls: Uint16Array;

  constructor(area: Rect) {
    const [xs, ys] = [linesWithin(area.x, right(area)), linesWithin(area.y, bottom(area))];
    this.#area = { x: xs[0], y: ys[0], width: xs.at(-1)! - xs[0], height: ys.at(-1)! - ys[0] };
    this.#columns = xs.length;
    this.#tolls = new Uint16Array(2 * xs.length * ys.length);
  }

  /** Tolls are whole numbers. A step along the lattice costs 1. */
  charge(rect: Rect, across: number, down = across): void {
    for (const y of linesWithin(rect.y, bottom(rect))) {
      for (const x of linesWithin(rect.x, right(rect))) {
        if (!this.#holds({ x, y })) continue;
        this.#tolls[2 * this.#crossing({ x, y })] += across;
        this.#tolls[2 * this.#crossing({ x, y }) + 1] += down;
      }
    }
  }

  /** A* search, with one queue for each estimate. There is always a way, however dear. */
  cheapest(starts: readonly Port[], ends: readonly Port[]): { points: Point[]; cost: number } {
    const entries = new Map(starts.map((port) => [this.#pose(port, port.outwards), port]));
    const exits = new Map(ends.map((port) => [this.#pose(port, opposite(port.outwards)), port]));
    const costs = new Int32Array(2 * this.#tolls.length).fill(2 ** 30);
    const previous = new Int32Array(costs.length).fill(-1);
    const queues: Pose[][] = [];
    const goal = around([...exits.keys()].map((pose) => this.#point(pose)));
    const estimate = (pose: Pose): number => costs[pose] + stepsTo(goal, this.#point(pose));
    const reach = (pose: Pose, from: Pose, costSoFar: number): void => {
      const exit = exits.get(pose);
      const cost = costSoFar + this.#toll(pose) + (exit ? offCentre(exit) : 0);
      if (cost >= costs[pose]) return;
      costs[pose] = cost;
      previous[pose] = from;
      (queues[estimate(pose)] ??= []).push(pose);
    };
    entries.forEach((port, pose) => reach(pose, -1, offCentre(port)));
    for (let level = 0; level < queues.length; level++) {
      for (const pose of queues[level] ?? []) {
        if (estimate(pose) < level) continue;
        const [cost, exit] = [costs[pose], exits.get(pose)];
        if (exit) return { points: this.#retrace(pose, previous, entries, exit), cost };
        const [here, heading] = [pose - (pose % 4), pose % 4];
        reach(here + ((heading + 1) % 4), pose, cost + BEND);
        reach(here + ((heading + 3) % 4), pose, cost + BEND);
        const { x, y } = this.#point(pose);
        const step = DIRECTIONS[heading];
        const ahead = { x: x + step.x * PITCH, y: y + step.y * PITCH };
        if (this.#holds(ahead)) reach(4 * this.#crossing(ahead) + heading, pose, cost + 1);
      }
    }
    throw new Error('An arrow needs a port at each end.');
  }

  #retrace(last: Pose, previous: Int32Array, entries: Map<Pose, Port>, exit: Port): Point[] {
    const points: Point[] = [outFrom(exit, 0)];
    let pose = last;
    for (; previous[pose] >= 0; pose = previous[pose]) {
      if (previous[pose] % 4 !== pose % 4) points.push(this.#point(pose));
    }
    return [...points, outFrom(entries.get(pose)!, 0)].reverse();
  }

  /** Arrows run straight for a little way at each end, to leave room for the head. */
  #pose(port: Port, heading: number): Pose {
    return 4 * this.#crossing(outFrom(port, 1.6 * PITCH)) + heading;
  }

  #toll(pose: Pose): number {
    return this.#tolls[2 * (pose >> 2) + (pose % 2)];
  }

  #crossing({ x, y }: Point): number {
    const [column, row] = [(x - this.#area.x) / PITCH, (y - this.#area.y) / PITCH];
    return Math.round(row) * this.#columns + Math.round(column);
  }

  #point(pose: Pose): Point {
    const [column, row] = [(pose >> 2) % this.#columns, Math.floor((pose >> 2) / this.#columns)];
    return { x: this.#area.x + column * PITCH, y: this.#area.y + row * PITCH };
  }

  #holds({ x, y }: Point): boolean {
    const area = this.#area;
    return x >= area.x && x <= right(area) && y >= area.y && y <= bottom(area);
  }
}

function stepsTo(goal: Rect, { x, y }: Point): number {
  const across = Math.max(0, goal.x - x, x - right(goal));
  return (across + Math.max(0, goal.y - y, y - bottom(goal))) / PITCH;
}

function offCentre({ offset }: Port): number {
  return Math.min(5, Math.ceil(1.4 * Math.sqrt(Math.abs(offset) / PITCH) + Math.abs(offset) / 25));
}
