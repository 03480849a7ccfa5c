/* eslint-disable svelte/prefer-svelte-reactivity -- These maps are replaced whole, never changed. */
import { untrack } from 'svelte';
import { cubicInOut } from 'svelte/easing';
import { prefersReducedMotion, Tween } from 'svelte/motion';
import type { Point } from '#lib/diagrams/geometry.ts';

type Keyed = Point & { readonly key: string };

const DURATION = 320;

/** Moves things from where they were drawn to where they now belong. What is new just appears. */
export class Glide {
  readonly #progress = new Tween(1, { easing: cubicInOut });
  #from: ReadonlyMap<string, Point> = $state.raw(new Map());
  #latest: readonly Keyed[] = [];

  constructor(things: () => readonly Keyed[], isAnimated: () => boolean) {
    $effect.pre(() => {
      const next = things();
      untrack(() => this.#aim(next, isAnimated() && !prefersReducedMotion.current));
    });
  }

  /** Where a thing is at this instant. */
  at<Thing extends Keyed>(thing: Thing): Thing {
    const from = this.#from.get(thing.key);
    const left = from ? 1 - this.#progress.current : 0;
    if (!from || left === 0) return thing;
    return {
      ...thing,
      x: thing.x + (from.x - thing.x) * left,
      y: thing.y + (from.y - thing.y) * left,
    };
  }

  #aim(next: readonly Keyed[], isAnimated: boolean): void {
    const drawn = new Map(this.#latest.map((thing) => [thing.key, this.at(thing)]));
    const moving = next.flatMap(({ key, x, y }): [string, Point][] => {
      const from = drawn.get(key);
      return isAnimated && from && (from.x !== x || from.y !== y) ? [[key, from]] : [];
    });
    this.#latest = next;
    if (moving.length === 0 && this.#from.size === 0) return;
    this.#from = new Map(moving);
    void this.#progress.set(0, { duration: 0 });
    void this.#progress.set(1, { duration: moving.length > 0 ? DURATION : 0 });
  }
}
