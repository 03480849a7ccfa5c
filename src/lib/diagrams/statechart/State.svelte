<script lang="ts">
  import { centre, grow } from '#lib/diagrams/geometry.ts';
  import { LABEL_SIZE, NAME_SIZE, type StateShape } from './shapes.ts';

  let { shape, active }: { shape: StateShape; active: readonly string[] } = $props();

  const { id, name, kind, note, isRegion, x, y, width, height } = $derived(shape);
  const current = $derived(active.includes(id));
  const holdsCurrent = $derived(active.some((inner) => inner.startsWith(`${id}.`)));
</script>

<g role="listitem" class={[kind, { holdsCurrent, isRegion }]} aria-current={current || undefined}>
  {#if kind !== 'stub'}<rect {x} {y} {width} {height} rx="10" />{/if}
  {#if kind === 'final'}<rect {...grow(shape, -3)} rx="7" />{/if}
  {#if kind === 'group'}
    <text x={x + 8} y={y + 12}>
      {name}{#if note}<tspan dx="6" font-size={LABEL_SIZE}>{note}</tspan>{/if}
    </text>
  {:else}
    <text
      {...centre(shape)}
      dy={note && -8}
      font-size={kind === 'stub' ? LABEL_SIZE : NAME_SIZE}
      text-anchor="middle"
    >
      {name}{#if note}<tspan x={x + width / 2} dy="16" font-size={LABEL_SIZE}>{note}</tspan>{/if}
    </text>
  {/if}
</g>

<style>
  rect {
    fill: var(--panel);
    stroke: var(--edge);
  }

  .group rect {
    fill: var(--accent-wash);
    stroke: color-mix(in srgb, var(--accent) 30%, var(--panel));
  }

  .group text,
  .stub text,
  .any text {
    fill: var(--muted);
  }

  tspan {
    font-style: italic;
    font-weight: 400;
  }

  .isRegion rect {
    stroke-dasharray: 7 4;
  }

  .any rect {
    stroke-dasharray: 3 3;
  }

  .holdsCurrent rect {
    stroke: var(--accent);
  }

  .holdsCurrent text {
    fill: var(--accent);
    font-weight: 600;
  }

  [aria-current] rect {
    fill: var(--accent);
    stroke: var(--accent);
  }

  [aria-current] rect + rect {
    stroke: var(--on-accent);
  }

  [aria-current] text {
    fill: var(--on-accent);
    font-weight: 500;
  }
</style>
