<script lang="ts">
  import type { Point } from '#lib/diagrams/geometry.ts';
  import Hotspot from '#lib/diagrams/Hotspot.svelte';
  import { pointing, type Pane } from '#lib/diagrams/objects/actions.ts';
  import { CAPTION_SIZE, DETAIL_HEIGHT, DETAIL_SIZE, TEXT_SIZE } from './draw/pieces.ts';
  import type { Piece } from './model.ts';
  import { TITLE_SIZE } from './scene/panel.ts';

  interface Props {
    piece: Piece;
    at: Point;
    isFollowed: boolean;
    /** A link to or from it has just changed. */
    isRelinked: boolean;
    pane: Pane;
  }

  let { piece, at, isFollowed, isRelinked, pane }: Props = $props();

  const { look, text, details = [], width, height, id = null, name, spoken } = $derived(piece);
  const { changed, used, chosen, cutOff } = $derived(piece);
  const lit = $derived(chosen || pane.isLit(id));
  // Only the nodes that this step may speak of show their numbers.
  const isNumbered = $derived(
    !!piece.number && (changed || isRelinked || lit || piece.pointers?.some(({ quiet }) => !quiet)),
  );
  const holdsValue = $derived(look === 'node' || look === 'slot');
  const top = $derived((height - details.length * DETAIL_HEIGHT) / 2);
  const label = $derived(
    spoken && !spoken.startsWith(name!) ? `${name}: ${spoken}` : (spoken ?? name!),
  );

  let group: SVGGElement;

  function press(): void {
    const { opens, asks } = piece;
    if (opens) {
      // Opening a fold removes its button, so the title takes the focus.
      group.parentElement?.querySelector('button')?.focus({ preventScroll: true });
      pane.turnTo(opens.list, opens.first);
    } else if (id !== null && (look === 'node' || look === 'title') && pane.pick) pane.pick(id);
    else if (asks) pane.ask(asks);
  }
</script>

<g
  bind:this={group}
  class={[look, { changed, used, lit, cutOff }]}
  transform="translate({at.x} {at.y})"
>
  {#if look !== 'caption' && look !== 'end'}
    <rect
      {width}
      {height}
      rx={look === 'slot' ? 0 : 6}
      data-follow={chosen ? 'first' : isFollowed || undefined}
    />
  {/if}
  <g aria-hidden="true">
    {#if look === 'title'}
      <text y={height / 2} font-size={TITLE_SIZE}>
        {text}<tspan dx="6" font-size="12">{details[0]}</tspan>
      </text>
    {:else if look === 'fact'}
      <text y={height / 2} font-size={CAPTION_SIZE}><tspan>{details[0]}</tspan> {text}</text>
    {:else if text || details.length > 0}
      <text
        x={width / 2}
        y={top}
        font-size={holdsValue ? TEXT_SIZE : CAPTION_SIZE}
        style:fill={piece.colour}
      >
        {text}
      </text>
      {#each details as detail, index (index)}
        <text
          class="detail"
          x={width / 2}
          y={top + 2 + (index + 1) * DETAIL_HEIGHT}
          font-size={DETAIL_SIZE}
        >
          {detail}
        </text>
      {/each}
    {/if}
    {#if changed && holdsValue}<path d="M{width - 9} 2h7v7z" />{/if}
    {#if isNumbered}<text class="number" x={width - 8} y={height + 1}>#{piece.number}</text>{/if}
  </g>
  {#if name}
    <Hotspot
      at={{ x: 0, y: 0, width, height }}
      label={look === 'title' ? `${label}. The arrow keys move through it` : label}
      tabindex={look === 'title' ? 0 : -1}
      onclick={press}
      onpoint={pointing(pane, id)}
    />
  {/if}
</g>

<style>
  rect {
    fill: var(--panel);
    stroke: var(--edge);
  }

  text {
    font-family: var(--mono);
    text-anchor: middle;
  }

  :is(.caption, .title, .fold) text,
  .detail {
    font-family: var(--sans);
  }

  :is(.caption, .end, .cutOff) text,
  .detail,
  tspan {
    fill: var(--muted);
  }

  :is(.title, .fact) rect {
    fill: none;
    stroke: none;
  }

  :is(.title, .fact) text {
    text-anchor: start;
  }

  .title text {
    font-weight: 650;
  }

  .title tspan {
    font-weight: 400;
  }

  .bucket rect {
    fill: var(--sunken);
  }

  .fold rect {
    fill: var(--sunken);
    stroke: none;
  }

  .fold text {
    fill: var(--accent);
    font-weight: 550;
  }

  .cutOff rect {
    stroke-dasharray: 4 3;
  }

  :is(.changed, .used) rect {
    fill: var(--now-wash);
  }

  .number {
    fill: var(--muted);
    stroke: var(--panel);
    stroke-width: 4;
    paint-order: stroke;
    font: 600 9.5px var(--sans);
    text-anchor: start;
  }

  .changed text:not(.detail, .number) {
    fill: var(--now-ink);
    font-weight: 700;
  }

  path {
    fill: var(--now);
  }

  .used rect {
    stroke: var(--now);
    stroke-width: 2.5;
  }

  .lit rect {
    fill: var(--accent-wash);
    stroke: var(--accent);
    stroke-width: 2.5;
  }

  .title.lit rect {
    stroke: none;
  }
</style>
