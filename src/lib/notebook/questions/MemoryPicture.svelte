<!-- Boxes and arrows, as in the Objects pane, with nothing to ask of them. -->
<script lang="ts">
  import type { Pane } from '#lib/diagrams/objects/actions.ts';
  import Boxes from '#lib/diagrams/objects/Boxes.svelte';
  import type { Heap } from '#lib/diagrams/objects/model.ts';
  import { presenting } from '#lib/ui/presenting.svelte.ts';
  import { pictureIn, wordsOf } from './memory-layout.ts';

  interface Props {
    heap: Heap;
    /** An object's box was pressed. The radio buttons do the same by keyboard. */
    onpick?: (id: number) => void;
  }

  const { heap, onpick }: Props = $props();

  const ignore = (): void => {};
  const pane: Pane = {
    ...{ isLit: () => false, hidesLit: () => false, isDrawn: (id) => id !== null },
    ...{ point: ignore, ask: ignore, open: ignore, turnTo: ignore },
  };

  /** A slide's picture folds sooner, to be read from further off. */
  const SLIDE_SHARE = 0.9;

  let room = $state(0);
  const picture = $derived(pictureIn(heap, (room || Infinity) * (presenting.on ? SLIDE_SHARE : 1)));
  const { x, y, width, height } = $derived(picture.bounds);
  const isEmpty = $derived(heap.frames.every(({ parts }) => parts.length === 0));
</script>

<div class="memory" bind:clientWidth={room} hidden={isEmpty}>
  <div class="picture" style:--width={width}>
    <div inert>
      <svg viewBox="{x} {y} {width} {height}">
        <Boxes {picture} selected={heap.frames[0].key} isFollowed={false} {pane} />
      </svg>
    </div>
    {#if onpick}
      <svg class="targets" viewBox="{x} {y} {width} {height}" aria-hidden="true">
        {#each picture.boxes as { key, box, ...at } (key)}
          {#if box.id !== null && box.key !== 'new'}
            <rect
              x={at.x}
              y={at.y}
              width={at.width}
              height={at.height}
              rx="6"
              role="presentation"
              onclick={() => onpick(box.id!)}
            />
          {/if}
        {/each}
      </svg>
    {/if}
  </div>
  <ul class="visually-hidden" aria-label="Memory in words">
    {#each wordsOf(heap) as line, index (index)}<li>{line}</li>{/each}
  </ul>
</div>

<style>
  .memory {
    position: relative;
  }

  .picture {
    position: relative;
    max-width: calc(var(--width) * 0.075rem);
  }

  svg {
    display: block;
    width: 100%;
    fill: var(--ink);
    font: 12px var(--sans);
    font-variant-ligatures: none;
    stroke-linecap: round;
    stroke-linejoin: round;
    text-rendering: geometricPrecision;
  }

  svg :global(text) {
    dominant-baseline: central;
  }

  .targets {
    position: absolute;
    inset: 0;
  }

  rect {
    fill: transparent;
    cursor: pointer;
  }

  rect:hover {
    stroke: var(--accent);
    stroke-width: 2.5;
  }
</style>
