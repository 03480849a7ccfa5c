<!-- A plot's marks as buttons: one stop for Tab, and arrow keys between them. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Mark, Plot } from '#lib/notebook/labs/report.ts';
  import { describeMark, marksOf, moveBy, type PlotProps } from './marks.ts';

  interface Props extends PlotProps<Plot> {
    drawing: Snippet<[Mark, number]>;
    styleOf?: (index: number) => string;
  }

  let { plot, isEmpty, current = $bindable(), onopen, drawing, styleOf }: Props = $props();
  const marks = $derived(marksOf(plot));
  const stop = $derived(current in marks ? current : 0);
  const buttons: HTMLButtonElement[] = $state([]);

  function onkeydown(event: KeyboardEvent, index: number): void {
    const next = moveBy(event.key, index, marks.length);
    if (next === null) return;
    event.preventDefault();
    buttons[next].focus();
  }
</script>

{#each marks as mark, index (index)}
  <button
    bind:this={buttons[index]}
    class={['mark', { current: index === current && !isEmpty }]}
    style={styleOf?.(index)}
    tabindex={index === stop ? 0 : -1}
    aria-label={isEmpty ? mark.label : describeMark(mark, plot)}
    aria-disabled={!mark.trial}
    onclick={() => mark.trial && onopen(mark.trial)}
    onfocus={() => (current = index)}
    onpointermove={() => (current = index)}
    onkeydown={(event) => onkeydown(event, index)}
  >
    {@render drawing(mark, index)}
  </button>
{/each}

<style>
  :where(.mark) {
    padding: 0;
    border: 0;
    background: none;
    color: inherit;
    font: inherit;
    cursor: pointer;
  }

  [aria-disabled='true'] {
    cursor: default;
  }
</style>
