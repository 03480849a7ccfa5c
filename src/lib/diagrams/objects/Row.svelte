<script lang="ts">
  import Hotspot from '#lib/diagrams/Hotspot.svelte';
  import { pointing, type Pane } from './actions.ts';
  import { PADDING, ROW, TEXT_SIZE } from './measure.ts';
  import type { Slot } from './model.ts';
  import { describeValue } from './describe-heap.ts';

  interface Props {
    item: Slot;
    top: number;
    width: number;
    /** Its array is drawn just below, so it has no arrow. */
    inner: boolean;
    pane: Pane;
  }

  let { item, top, width, inner, pane }: Props = $props();

  const y = $derived(top + ROW / 2);
  const points = $derived(item.target !== null && !inner);
  const folded = $derived(points && !pane.isDrawn(item.target));
  const lit = $derived(item.chosen || pane.isLit(item.target));
</script>

<g class={{ changed: item.changed, lit }} font-size={TEXT_SIZE} aria-hidden="true">
  {#if item.changed || lit}<rect
      x="1"
      y={top}
      width={width - 2}
      height={ROW}
      data-follow={item.chosen ? 'first' : undefined}
    />{/if}
  {#if item.changed}<path class="mark" d="M2 {top + 1}v{ROW - 2}" />{/if}
  <text class="label" x={PADDING} {y}>{item.label}</text>
  <text class={['value', { inner }]} x={width - PADDING - (points ? 11 : 0)} {y}>{item.text}</text>
  {#if folded}
    <circle class="plus" cx={width - 8} cy={y} r="6" />
    <path class="plus" d="M{width - 11} {y}h6m-3 -3v6" />
  {/if}
</g>
<Hotspot
  at={{ x: 0, y: top, width: width - (folded ? ROW : 0), height: ROW }}
  label="{item.path}: {describeValue(item)}. Ask when it changes"
  tabindex={-1}
  onclick={() => pane.ask(item)}
  onpoint={pointing(pane, item.target)}
/>
{#if folded}
  <Hotspot
    at={{ x: width - ROW, y: top, width: ROW, height: ROW }}
    label="Draw {item.name}"
    tabindex={-1}
    onclick={() => pane.open(item.target!)}
  />
{/if}

<style>
  text {
    font-family: var(--mono);
  }

  .label,
  .inner {
    fill: var(--muted);
  }

  .value {
    text-anchor: end;
  }

  .plus {
    fill: none;
    stroke: var(--accent);
    stroke-width: 1.2;
  }

  .changed rect {
    fill: var(--now-wash);
  }

  .changed text {
    fill: var(--now-ink);
    font-weight: 700;
  }

  .mark {
    stroke: var(--now);
    stroke-width: 3;
  }

  .lit rect {
    fill: var(--accent-wash);
    stroke: var(--accent);
  }

  .lit [data-follow] {
    stroke-width: 2;
  }
</style>
