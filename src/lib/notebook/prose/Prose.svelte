<!-- A lesson, and what its figures do together: load, stick, and answer links to their moments. -->
<script lang="ts">
  import { type Component, onMount } from 'svelte';
  import { Islands, setIslands, type Wake } from './islands.svelte.ts';
  import { followMoment, type Placing } from './moments.ts';
  import { stickFigures } from './sticking.ts';
  import { holdTabStops } from './tab-stops.ts';

  const { Body }: { Body: Component } = $props();

  const islands = setIslands(new Islands());
  const wake = async (id: string): ReturnType<Wake> => islands.all[id]?.() ?? null;
  let prose: HTMLElement;

  onMount(() => {
    const mounted = new AbortController();
    const { signal } = mounted;
    let placed: ReturnType<Placing> | undefined;
    const placing: Placing = () =>
      (placed ??= import('./placing.ts').then(
        ({ placeFigures }) => placeFigures(prose, signal),
        console.error,
      ));
    const lookAhead = (): void => {
      islands.looksAhead = true;
      placing();
    };
    prose.addEventListener('focusin', lookAhead, { once: true });
    prose.addEventListener('click', (event) => followMoment(event, wake, placing));
    stickFigures(prose, signal);
    wake(prose.querySelector('.island[id^=debugger]')?.id ?? '');
    return () => mounted.abort();
  });
</script>

<svelte:window onkeydowncapture={holdTabStops} />

<div class="prose" bind:this={prose}><Body /></div>
