<script lang="ts">
  import Hotspot from '#lib/diagrams/Hotspot.svelte';
  import type { SourcePlace } from './model.ts';
  import { MEMBER_SIZE, ROW_HEIGHT, TITLE_SIZE, type ClassBox, type Running } from './shapes.ts';

  interface Props {
    box: ClassBox;
    running?: Running | null;
    onopen?: (place: SourcePlace) => void;
  }

  let { box, running, onopen }: Props = $props();

  const { width, height, headHeight, source } = $derived(box);
  const isRunning = $derived(running?.className === box.name);
  const row = $derived(isRunning ? box.rows.find(({ name }) => name === running?.member) : null);
</script>

<g class={[box.kind, { isRunning }]} transform="translate({box.x} {box.y})">
  <g aria-hidden="true" data-follow={(isRunning && !row) || undefined}>
    <rect class="body" {width} {height} rx="4" />
    <rect class="head" {width} height={headHeight} rx="4" />
    {#if row}<rect class="now" y={row.top} {width} height={ROW_HEIGHT} data-follow />{/if}
    <path d={box.rules.map((y) => `M0 ${y}h${width}`).join('')} />
    <rect class="outline" {width} {height} rx="4" />
    <text class="stereotype" x={width / 2} y="10">{box.stereotype}</text>
    <text class="title" x={width / 2} y={headHeight - 13} font-size={TITLE_SIZE}>{box.title}</text>
    {#if running && isRunning && !row}
      <text class="member tag" x={width / 2} y={height + 2} font-size={MEMBER_SIZE}>
        {running.member}()
      </text>
    {/if}
    {#each box.rows as member (member.top)}
      {const y = $derived(member.top + ROW_HEIGHT / 2)}
      <g class={['member', { slanted: member.abstract, bold: member === row }]}>
        <text class="quiet" x="7" {y} font-size={MEMBER_SIZE}>{member.sign}</text>
        <text class={{ underlined: member.static }} x="20" {y} font-size={MEMBER_SIZE}>
          {member.text}<tspan class="quiet">{member.type}</tspan>
        </text>
      </g>
    {/each}
  </g>
  {#if source && onopen}
    <Hotspot
      at={{ x: 0, y: 0, width, height }}
      label="Open the source of {box.name}"
      onclick={() => onopen(source)}
    />
  {/if}
</g>

<style>
  .body {
    fill: var(--panel);
  }

  .head {
    fill: var(--accent-wash);
  }

  .outline,
  path {
    fill: none;
    stroke: var(--edge);
  }

  .outside .head {
    fill: var(--panel);
  }

  .outside .outline {
    stroke-dasharray: 3 3;
  }

  .isRunning .outline {
    stroke: var(--now);
    stroke-width: 2;
  }

  .now {
    fill: var(--now-wash);
  }

  .title,
  .stereotype {
    text-anchor: middle;
  }

  .stereotype {
    font-size: 11px;
  }

  .title,
  .bold {
    font-weight: 650;
  }

  .abstract .title,
  .slanted {
    font-style: italic;
  }

  .member {
    font-family: var(--mono);
  }

  .tag {
    fill: var(--now-ink);
    stroke: var(--now-wash);
    stroke-width: 7;
    paint-order: stroke;
    text-anchor: middle;
  }

  .underlined {
    text-decoration: underline;
  }

  .quiet,
  .stereotype {
    fill: var(--muted);
  }
</style>
