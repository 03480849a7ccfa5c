import { type Component, createRawSnippet, hydrate, unmount } from 'svelte';
import type { Attachment } from 'svelte/attachments';
import { followMoment, type Placing } from './moments.ts';
import { stickFigures } from './sticking.ts';
import { holdTabStops } from './tab-stops.ts';

type Load<T> = () => Promise<{ default: T }>;
type Exports = Record<string, unknown>;

interface Island {
  readonly component: Load<Component<Record<string, unknown>>>;
  readonly loaders: Readonly<Record<string, Load<unknown>>>;
}

const NEAR = '600px';

/**
 * Brings each component of a lesson to life when it is seen or asked for, and the first debugger at
 * once. Nothing else is fetched ahead until the reader has begun to work in the page.
 */
export function islands(all: Readonly<Record<string, Island>>): Attachment<HTMLElement> {
  return (prose) => {
    const awake = new Map<string, Promise<Exports | null>>();
    const wake = (id: string): Promise<Exports | null> => {
      const target = document.getElementById(id)!;
      if (!awake.has(id))
        awake.set(
          id,
          start(target, all[id]).catch((error) => apologise(target, error)),
        );
      return awake.get(id)!;
    };
    const wakeWithin = (rootMargin: string): IntersectionObserver => {
      const observer = new IntersectionObserver(
        (entries) =>
          entries.forEach(({ isIntersecting, target }) => isIntersecting && wake(target.id)),
        { rootMargin },
      );
      for (const id in all) observer.observe(document.getElementById(id)!);
      return observer;
    };
    const attached = new AbortController();
    let placed: ReturnType<Placing> | undefined;
    const placing: Placing = () =>
      (placed ??= import('./placing.ts').then(
        ({ placeFigures }) => placeFigures(prose, attached.signal),
        console.error,
      ));
    let observer = wakeWithin('0px');
    const lookAhead = (): void => {
      placing();
      observer.disconnect();
      observer = wakeWithin(NEAR);
    };
    prose.addEventListener('focusin', lookAhead, { once: true });
    const first = Object.keys(all).find((id) => id.startsWith('debugger'));
    if (first) wake(first);
    prose.onclick = (event) => followMoment(event, wake, placing);
    addEventListener('keydown', holdTabStops, true);
    stickFigures(prose, attached.signal);
    return () => {
      attached.abort();
      removeEventListener('keydown', holdTabStops, true);
      observer.disconnect();
      for (const island of awake.values()) island.then((exports) => exports && unmount(exports));
    };
  };
}

async function start(target: HTMLElement, { component, loaders }: Island): Promise<Exports> {
  const { default: loaded } = await component();
  const props = JSON.parse(target.dataset.props!);
  for (const [name, load] of Object.entries(loaders)) {
    props[name] = async () => (await load()).default;
  }
  const slots = [...target.querySelectorAll(`[data-slot-of="${target.id}"]`)];
  if (slots.length > 0) {
    props.slots = slots.map(({ outerHTML }) =>
      createRawSnippet(() => ({ render: () => outerHTML })),
    );
  }
  const exports = hydrate(loaded, { target, props });
  target.dataset.ready = '';
  return exports;
}

function apologise(target: HTMLElement, error: unknown): null {
  console.error(error);
  const textContent = 'This part of the page did not load. Reload the page to try again.';
  const alert = { className: 'alert', role: 'alert', textContent };
  target.prepend(Object.assign(document.createElement('p'), alert));
  return null;
}
