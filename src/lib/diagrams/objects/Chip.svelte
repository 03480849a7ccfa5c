<script lang="ts">
  import { centre, type Rect } from '#lib/diagrams/geometry.ts';
  import type { Face } from '#lib/diagrams/values.ts';

  interface Props {
    at: Rect;
    /** Null for an empty slot. */
    face: Face | null;
    changed?: boolean;
    lit?: boolean;
    chosen?: boolean;
    /** Something else in the picture refers to this object too. */
    shared?: boolean;
  }

  let { at, face, changed, lit, chosen, shared }: Props = $props();
</script>

<g class={{ changed, lit: lit || chosen, shared }} aria-hidden="true">
  <rect {...at} rx="3" data-follow={chosen ? 'first' : undefined} />
  <text {...centre(at)} style:fill={face?.colour}>{face?.text ?? '·'}</text>
</g>

<style>
  rect {
    fill: var(--page);
    stroke: color-mix(in srgb, var(--edge) 55%, var(--panel));
  }

  text {
    font-size: 11px;
    font-weight: 550;
    letter-spacing: -0.04em;
    text-anchor: middle;
  }

  .shared rect {
    stroke: var(--ink);
    stroke-width: 1.4;
  }

  .changed rect {
    fill: var(--now-wash);
    stroke: var(--now);
    stroke-width: 2;
  }

  .lit rect {
    fill: var(--accent-wash);
    stroke: var(--accent);
    stroke-width: 2.5;
  }
</style>
