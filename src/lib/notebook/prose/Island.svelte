<!-- A figure in a lesson. Its script and its program are fetched when the reader comes near. -->
<script lang="ts">
  import { type Component, onMount, type Snippet, tick, untrack } from 'svelte';
  import { browser } from '$app/environment';
  import type { Lazy } from '#lib/ui/lazy.svelte.ts';
  import LoadFailure from '#lib/ui/LoadFailure.svelte';
  import { type Figure, getIslands } from './islands.svelte.ts';

  interface Props {
    id: string;
    figure: Lazy<{ default: Component<object, Figure> }>;
    props: object;
    loaders: Record<string, () => Promise<{ default: unknown }>>;
    wide?: boolean;
    [slot: `slot${number}`]: Snippet;
  }

  const { id, figure, props, loaders, wide, ...snippets }: Props = $props();

  const NEAR = '600px';
  const CONTROLS = 'a, button, input, select, textarea, [tabindex]';

  const islands = getIslands();
  // What the server drew stays up until the script has come.
  const drawn = untrack(
    () => (browser && !figure.value && document.getElementById(id)?.innerHTML) || '',
  );
  let element: HTMLElement;
  let live: Figure | undefined = $state();
  let isAwake = $state(false);
  let comeNear: () => void;
  const near = new Promise<void>((resolve) => (comeNear = resolve));

  const given = $derived({
    ...props,
    ...Object.fromEntries(
      Object.entries(loaders).map(([name, load]) => [
        name,
        async () => (await near.then(load)).default,
      ]),
    ),
    ...('slot0' in snippets && { slots: Object.values(snippets) }),
  });

  async function wake(): Promise<Figure | null> {
    isAwake = true;
    comeNear();
    await figure.load();
    await tick();
    return live ?? null;
  }

  onMount(() => void (islands.all[id] = wake));

  $effect(() => {
    const observer = new IntersectionObserver(
      (entries) => entries.some(({ isIntersecting }) => isIntersecting) && wake(),
      { rootMargin: islands.looksAhead ? NEAR : '0px' },
    );
    observer.observe(element);
    return () => observer.disconnect();
  });

  // The live figure takes over the focus with the place.
  $effect.pre(() => {
    if (!figure.value || !element) return;
    const controls = (): HTMLElement[] => [...element.querySelectorAll<HTMLElement>(CONTROLS)];
    const focused = controls().indexOf(document.activeElement as HTMLElement);
    if (focused >= 0) tick().then(() => controls()[focused]?.focus({ preventScroll: true }));
  });
</script>

<div
  {id}
  class={['island', { 'book-wide': wide }]}
  data-ready={isAwake && figure.value ? '' : undefined}
  bind:this={element}
>
  {#if figure.value}
    <figure.value.default bind:this={live} {...given} />
  {:else}
    <LoadFailure part={figure} what="This part of the page" />
    <!-- eslint-disable-next-line svelte/no-at-html-tags -- It was this element's own. -->
    {@html drawn}
  {/if}
</div>
