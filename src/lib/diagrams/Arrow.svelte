<script lang="ts">
  import type { Point } from './geometry.ts';
  import { arrowhead, roundedPath } from './paths.ts';

  interface Props {
    points: readonly Point[];
    /** Gold and heavier: taken, changed or running. */
    now?: boolean;
    dashed?: boolean;
    head?: 'solid' | 'open' | 'hollow';
  }

  let { points, now = false, dashed = false, head = 'solid' }: Props = $props();

  const size = $derived(head === 'hollow' ? 12 : 7);
</script>

<g class={['arrow', { now }]}>
  <path class={{ dashed }} d={roundedPath(points)} />
  <path class={head} d={arrowhead(points, size) + (head === 'open' ? '' : 'Z')} />
</g>

<style>
  .arrow {
    color: var(--edge);
    fill: none;
    stroke: currentColor;
    stroke-width: 1.2;
    pointer-events: none;
  }

  .now {
    color: var(--now);
    stroke-width: 2.2;
  }

  .dashed {
    stroke-dasharray: 4 4;
  }

  .solid {
    fill: currentColor;
  }

  .hollow {
    fill: var(--panel);
  }
</style>
