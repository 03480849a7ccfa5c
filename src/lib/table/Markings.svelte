<!-- All that is on the felt but the cards: outlines, trails and labels. -->
<script lang="ts">
  import type { Arrangement } from './arrange.ts';
  import type { Label } from './lay-pile.ts';
  import type { Scene } from './scene.ts';
  import { tagsOf } from './tags.ts';

  interface Props {
    arrangement: Arrangement;
    variables: Scene['variables'];
    selected: number | null;
  }

  const { arrangement, variables, selected }: Props = $props();
</script>

{#snippet caption({ text, x, y, centred }: Label, kind: string)}
  <span class={[kind, { centred }]} style:left="{x}px" style:top="{y}px">{text}</span>
{/snippet}

<svg>
  {#each arrangement.piles as { base: { x, y, width, height } }, index (index)}
    <rect {x} {y} {width} {height} rx={width * 0.085} />
  {/each}
  {#each arrangement.flights as { trail }, index (index)}<path d={trail} />{/each}
</svg>
{#each arrangement.piles as { label, pile } (pile)}
  {@render caption(label, pile === selected ? 'selected' : '')}
{/each}
{#each arrangement.flights as { label }, index (index)}
  {@render caption(label, 'variable')}
{/each}
{#each tagsOf(arrangement, variables) as label, index (index)}
  {@render caption(label, 'variable tag')}
{/each}

<style>
  svg {
    width: 100%;
    height: 100%;
  }

  rect {
    fill: #0002;
    stroke: #fff4;
  }

  path {
    fill: none;
    stroke: var(--now-on-felt);
    stroke-dasharray: 2 6;
    stroke-linecap: round;
    stroke-width: 2;
  }

  span {
    position: absolute;
    translate: 0 -50%;
    border-radius: 0.35em;
    line-height: 1.25;
    white-space: nowrap;
  }

  .centred {
    translate: -50% -50%;
  }

  .variable {
    z-index: 1500;
    padding: 0 0.2em;
    background: var(--felt-edge);
    color: var(--now-on-felt);
    font-family: var(--mono);
  }

  .selected,
  .tag {
    padding: 0 0.3em;
    background: var(--now-on-felt);
    color: var(--chip-ink);
    font-weight: 600;
  }

  .selected {
    margin-top: -2px;
  }

  .tag {
    font-size: 0.85em;
    box-shadow: 0 1px 2px #0007;
  }
</style>
