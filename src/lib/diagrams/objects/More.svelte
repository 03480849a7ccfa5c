<!-- The place of the items that are folded away, and the button that shows them. -->
<script lang="ts">
  import { centre, type Rect } from '#lib/diagrams/geometry.ts';
  import Hotspot from '#lib/diagrams/Hotspot.svelte';
  import { grouped } from '#lib/diagrams/text.ts';
  import type { Pane } from './actions.ts';
  import { CHIP } from './measure.ts';
  import type { Fold } from './model.ts';

  let { fold, at, pane }: { fold: Fold; at: Rect; pane: Pane } = $props();

  const count = $derived(grouped(fold.hidden));
  const short = $derived(fold.hidden < 100 ? `+${count}` : '…');
</script>

{#if pane.hidesLit(fold)}<rect {...at} rx="3" />{/if}
<text {...centre(at)} aria-hidden="true">{at.width > CHIP.width ? `${count} more…` : short}</text>
<Hotspot
  {at}
  label="Show {count} more"
  tabindex={-1}
  onclick={() => pane.turnTo(fold.list, fold.first)}
/>

<style>
  rect {
    fill: var(--accent-wash);
    stroke: var(--accent);
    stroke-width: 2;
  }

  text {
    fill: var(--accent);
    font-size: 11px;
    font-weight: 550;
    text-anchor: middle;
  }
</style>
