<script lang="ts">
  import type { Point } from './geometry.ts';
  import { arrowhead, roundedPath, sweepingPath } from './paths.ts';

  interface Props {
    points: readonly Point[];
    /** Gold and heavier: taken, changed or running. */
    now?: boolean;
    /** Green and heavier: pointed at. */
    lit?: boolean;
    dashed?: boolean;
    /** In the background of a crowded picture. */
    faint?: boolean;
    /** A dot marks where it starts. */
    dotted?: boolean;
    sweeping?: boolean;
    head?: 'solid' | 'open' | 'hollow' | 'none';
  }

  let { points, now, lit, dashed, faint, dotted, sweeping, head = 'solid' }: Props = $props();

  const size = $derived(head === 'hollow' ? 12 : 7);
</script>

<g class={['arrow', { now, lit, faint: faint && !now && !lit }]}>
  {#if dotted}<circle class="solid" cx={points[0].x} cy={points[0].y} r="1.8" />{/if}
  <path class={{ dashed }} d={sweeping ? sweepingPath(points) : roundedPath(points)} />
  {#if head !== 'none'}
    <path class={head} d={arrowhead(points, size) + (head === 'open' ? '' : 'Z')} />
  {/if}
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

  .lit {
    color: var(--accent);
    stroke-width: 2.2;
  }

  .faint {
    color: color-mix(in srgb, var(--edge) 32%, var(--panel));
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
