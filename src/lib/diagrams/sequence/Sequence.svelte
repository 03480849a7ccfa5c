<script lang="ts">
  import Arrow from '#lib/diagrams/Arrow.svelte';
  import Figure from '#lib/diagrams/Figure.svelte';
  import { bottom, centre } from '#lib/diagrams/geometry.ts';
  import Hotspot from '#lib/diagrams/Hotspot.svelte';
  import { steady } from '#lib/ui/steady.ts';
  import { noFaces, type FaceOf } from '#lib/diagrams/values.ts';
  import type { Recording } from '#lib/trace/query/recording.ts';
  import { callsIn, narrowed } from './calls.ts';
  import { HEAD, ROW, TEXT_SIZE, pictureOf, type Picture } from './picture.ts';
  import { spanAt } from './span.ts';
  import { spell } from './spell.ts';

  interface Props {
    recording: Recording;
    step: number;
    /** The functions to draw, by name. By default, all. */
    only?: readonly string[];
    onjump?: (step: number) => void;
    faceOf?: FaceOf;
  }

  let { recording, step, only, onjump, faceOf = noFaces }: Props = $props();

  // As two numbers, so that the calls are not read again while the step stays between them.
  const { start, end } = $derived(spanAt(recording, step));
  const all = $derived(callsIn(recording, start, end));
  const root = $derived(only ? narrowed(all, only) : all);
  const steadily = steady<Picture>();
  const { bounds, lifelines, bars, messages, words } = $derived(
    steadily(pictureOf(root, step, (call) => spell(recording, call, step, faceOf))),
  );
  const unit = $derived(recording.program.machine ? 'transition' : 'statement');
</script>

<Figure
  title="Sequence"
  {bounds}
  {words}
  empty={messages.length === 0 && `This ${unit} calls none of the program’s functions.`}
  moment={step}
  pinned
  canFit
>
  {#snippet children(scrolled)}
    <g aria-hidden="true">
      {#each lifelines as lifeline (lifeline.name)}
        <path class="lifeline" d="M{centre(lifeline).x} {HEAD}V{bottom(bounds)}" />
      {/each}
      {#each bars as { running, ...rect }, index (index)}
        <rect class={['bar', { running }]} {...rect} />
      {/each}
    </g>
    {#each messages as { text, result, when, points, at, words, step }, index (index)}
      {const y = $derived(at.y + (points.length === 2 ? 10 : ROW / 2))}
      <g class={[when, { fold: points.length === 0 }]} aria-hidden="true">
        <rect
          class="backing"
          {...at}
          y={y - 8}
          height="16"
          rx="3"
          data-follow={when === 'present' || undefined}
        />
        {#if points.length > 0}
          <Arrow {points} now={when === 'present'} dashed={when === 'future'} />
        {/if}
        <text x={at.x + 3} {y} font-size={TEXT_SIZE}>{text}<tspan>{result}</tspan></text>
      </g>
      {#if onjump}<Hotspot {at} label="{words} Go there" onclick={() => onjump(step)} />{/if}
    {/each}
    <g transform="translate(0 {scrolled})" data-sticky aria-hidden="true">
      <rect class="backing" {...bounds} height={HEAD - bounds.y} />
      {#each lifelines as { name, ...rect } (name)}
        <rect class="head" {...rect} rx="5" />
        <text class="name" {...centre(rect)}>{name}</text>
      {/each}
    </g>
  {/snippet}
</Figure>

<style>
  .lifeline {
    stroke: var(--rule);
    stroke-width: 1.5;
  }

  .bar,
  .head {
    fill: var(--accent-wash);
    stroke: var(--edge);
  }

  .running {
    fill: var(--now-wash);
    stroke: var(--now);
  }

  .backing {
    fill: var(--panel);
  }

  text {
    font-family: var(--mono);
    white-space: pre;
  }

  .name {
    font-family: var(--sans);
    font-weight: 650;
    text-anchor: middle;
  }

  tspan,
  .future text {
    fill: var(--muted);
  }

  .fold text {
    fill: var(--accent);
    font-family: var(--sans);
  }

  .present .backing {
    fill: var(--now-wash);
  }

  .present text {
    fill: var(--now-ink);
    font-weight: 700;
  }
</style>
