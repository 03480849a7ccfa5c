import { flushSync } from 'svelte';
import { on } from 'svelte/events';
import { centre, distance, type Point } from '#lib/diagrams/geometry.ts';

const [SMALLEST, LARGEST] = [0.2, 3];
const NOTCH = 1.25;
/** A press that moves less than this is a click. */
const DRAG = 4;

/**
 * How large the reader wants a picture. Panning is the pane's own scrolling, so the keyboard and
 * one finger work as anywhere, and the page scrolls on at the picture's end.
 */
export class Zoom {
  /** Null leaves it to the picture, and `whole` fits all of it, however small that is. */
  level: number | 'whole' | null = $state(null);
  #pane: HTMLElement | undefined;

  /** For `Figure`, given the picture's own choice. */
  scale(own: number): [number, number] {
    if (this.level === 'whole') return [0, 1];
    return [this.level ?? own, this.level ?? own];
  }

  toggleFit(): void {
    this.level = this.level === 'whole' ? null : 'whole';
  }

  notch(direction: 1 | -1): void {
    this.#by(NOTCH ** direction);
  }

  /** Attach it to an element around the figure. */
  readonly listen = (around: HTMLElement): (() => void) => {
    const pane = (this.#pane = around.querySelector<HTMLElement>('.pane')!);
    let span = 0;
    const pinch = (event: TouchEvent): void => {
      const [a, b] = [...event.touches].map(({ clientX: x, clientY: y }) => ({ x, y }));
      const before = event.type === 'touchmove' ? span : 0;
      span = b ? distance(a, b) : 0;
      if (!before || !span) return;
      if (event.cancelable) event.preventDefault();
      this.#by(span / before, { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });
    };
    const stops = [
      on(pane, 'touchstart', pinch, { passive: true }),
      on(pane, 'touchmove', pinch, { passive: false }),
      on(pane, 'wheel', (event) => this.#wheel(event), { passive: false }),
      on(pane, 'keydown', (event) => this.#key(event)),
      on(pane, 'pointerdown', (event) => drag(pane, event)),
    ];
    return () => stops.forEach((stop) => stop());
  };

  /** A trackpad's pinch comes as a wheel with Ctrl. A bare wheel only ever scrolls. */
  #wheel(event: WheelEvent): void {
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    const notches = Math.max(-1, Math.min(1, -event.deltaY / 40));
    this.#by(NOTCH ** notches, { x: event.clientX, y: event.clientY });
  }

  #key(event: KeyboardEvent): void {
    const isForOthers =
      event.ctrlKey || event.metaKey || event.altKey || event.target instanceof HTMLInputElement;
    if (isForOthers || !['+', '=', '-', '0'].includes(event.key)) return;
    event.preventDefault();
    if (event.key === '0') this.toggleFit();
    else this.notch(event.key === '-' ? -1 : 1);
  }

  /** The part of the picture under `point` stays there. */
  #by(factor: number, point?: Point): void {
    const pane = this.#pane!;
    const svg = pane.querySelector('svg')!;
    const { width, height } = svg.viewBox.baseVal;
    const now = Math.min(svg.clientWidth / width, svg.clientHeight / height);
    if (!now) return;
    const next = Math.max(
      Math.min(SMALLEST, now),
      Math.min(LARGEST, (typeof this.level === 'number' ? this.level : now) * factor),
    );
    const view = pane.getBoundingClientRect();
    const { x, y } = point ?? centre(view);
    const [left, top] = [x - view.x, y - view.y];
    const aim = [
      ((pane.scrollLeft + left) * next) / now - left,
      ((pane.scrollTop + top) * next) / now - top,
    ];
    flushSync(() => (this.level = next));
    pane.scrollTo(aim[0], aim[1]);
  }
}

/** A mouse drags the picture by any part of it that is no control. */
function drag(pane: HTMLElement, start: PointerEvent): void {
  const isOnPicture = start.target instanceof SVGElement;
  if (start.pointerType !== 'mouse' || start.button !== 0 || !isOnPicture) return;
  const [left, top] = [pane.scrollLeft, pane.scrollTop];
  const stopMoving = on(window, 'pointermove', ({ clientX, clientY }) => {
    const [dx, dy] = [clientX - start.clientX, clientY - start.clientY];
    if (Math.hypot(dx, dy) > DRAG) pane.scrollTo(left - dx, top - dy);
  });
  on(window, 'pointerup', stopMoving, { once: true });
}
