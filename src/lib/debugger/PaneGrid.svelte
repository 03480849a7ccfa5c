<script lang="ts">
  import type { Arrangement, Room } from './arrangement.ts';
  import { heightOf, needsOf } from './height.ts';
  import { PANE_TITLES } from './plugged.ts';
  import Pane from './panes/Pane.svelte';
  import type { Session } from './state/session.svelte.ts';
  import type { View } from './state/view.svelte.ts';
  import Tabs from './Tabs.svelte';

  interface Props {
    session: Session;
    view: View;
    arrangement: Arrangement;
    room: Room;
    isPlayable: boolean;
    /** The table has much to lay out. */
    isCrowded: boolean;
    /** Those of the program's one file, if it has only one to show. */
    lines: number | null;
  }

  const { session, view, arrangement, room, isPlayable, isCrowded, lines }: Props = $props();
  const needs = $derived(needsOf(arrangement.groups, lines, isPlayable, view.showsParts));
  /** Alone in a group, these need no tab to say what they are. */
  const UNTITLED = ['table', 'source', 'chart'];
  const uid = $props.id();
</script>

<div
  class={[
    'grid',
    arrangement.shape,
    room,
    `of-${needs.length}`,
    { playable: isPlayable, crowded: isCrowded },
  ]}
  style:--height="{heightOf(arrangement, needs, room)}rem"
  style:--stacked={needs.map((need) => `minmax(0, ${need}fr)`).join(' ')}
>
  {#each arrangement.groups as group, index (group[0])}
    {const name = $derived(view.frontOf(group))}
    {const panel = $derived(`${uid}-${index}`)}
    <div class="group" style:--need="{needs[index]}rem">
      {#if group.length > 1 || !UNTITLED.includes(name)}
        <Tabs {group} front={name} {panel} onpick={(pane) => view.bringForward(pane)} />
      {/if}
      <div class={['panel', name]} id={panel} role="tabpanel" aria-label={PANE_TITLES[name]}>
        {#if session.tools}
          {#key session.tools}
            <Pane {name} tools={session.tools} {view} />
          {/key}
        {:else if index === 0}
          <p class="waiting">
            {session.runner.problem ? 'There is no run to show.' : 'Running the program…'}
          </p>
        {/if}
      </div>
    </div>
  {/each}
</div>

<style>
  .grid {
    display: grid;
    flex: 1 1 var(--height);
    grid-template: minmax(0, 1fr) / repeat(2, minmax(0, 1fr));
    gap: 1px;
    /* The panes take the room they are given, whatever they hold. */
    contain: size;
    min-height: min(var(--height), 16rem);
    background: var(--rule);
  }

  .one,
  .narrow {
    grid-template: var(--stacked) / minmax(0, 1fr);
  }

  .tall,
  .beside,
  .four {
    grid-template-rows: repeat(2, minmax(0, 1fr));
  }

  .tall {
    grid-template-rows: minmax(0, 3fr) minmax(0, 2fr);
  }

  .tall > :first-child,
  .beside > :nth-child(2) {
    grid-row: span 2;
  }

  .tall.of-4 {
    grid-template-columns: minmax(0, 2fr) repeat(2, minmax(0, 1fr));
  }

  .tall.of-4 > :nth-child(2) {
    grid-column: span 2;
  }

  .beside {
    grid-template-columns: minmax(0, 4fr) minmax(0, 5fr);
  }

  .beside.of-3 {
    grid-template-rows: minmax(0, 3fr) minmax(0, 2fr);
  }

  /* Boxes and arrows need more height than a table's few piles. */
  .beside.of-3:has(> :last-child > .objects) {
    grid-template-rows: minmax(0, 2fr) minmax(0, 3fr);
  }

  /* A whole chart cannot be read in less, and a few piles can. */
  .beside.of-3:not(.crowded, .playable, .projector):has(> :last-child > .chart) {
    grid-template-rows: minmax(0, 5fr) minmax(0, 6fr);
  }

  /* Under the code, a chart alone can be flat. */
  .tall.of-3:has(> :last-child > .chart:only-child) {
    grid-template-rows: minmax(0, 2fr) minmax(0, 1fr);
  }

  .beside.of-4 {
    grid-template: minmax(0, 4fr) minmax(0, 5fr) / minmax(0, 15fr) minmax(0, 22fr) minmax(0, 11fr);
  }

  .beside > :nth-child(4) {
    grid-area: 1 / 3 / span 2;
  }

  @container debugger (width < 68rem) {
    .beside.of-4 {
      grid-template: minmax(0, 3fr) minmax(0, 2fr) / repeat(2, minmax(0, 1fr));
    }

    .beside.of-4 > * {
      grid-area: auto;
    }
  }

  /* In a zoomed or sideways window, the code and the step buttons still fit together. */
  @media screen and (height < 32rem) {
    .grid:is(.one, .two):not(.playable) {
      flex-basis: min(var(--height), 100svh - 7rem);
      min-height: min(var(--height), 12rem);
    }
  }

  /* On so low a table, its button would cover a pile or a label. */
  .narrow.two,
  .narrow.one:not(.playable),
  .grid:is(.two, .of-3):not(.projector, .playable) {
    --list-room: 1.25rem;
  }

  /* A crowded table cannot be read in the usual share of a phone. */
  .narrow.two.crowded {
    flex-basis: calc(var(--height) + 6rem);
    grid-template-rows: minmax(0, 3fr) minmax(0, 2fr);
  }

  /* These are of no use unless they are whole and can be read. */
  .narrow.two:has(> * > :is(.chart, .classes, .calls)) {
    grid-template-rows: minmax(0, 8fr) minmax(0, 3fr);
  }

  .projector.two:has(> :first-child > .source):not(:has(> * > .objects)) {
    grid-template-columns: minmax(0, 11fr) minmax(0, 9fr);
  }

  .projector:has(> :nth-child(2) > .source):not(.tall) {
    grid-template-columns: minmax(0, 9fr) minmax(0, 11fr);
  }

  .grid.grid.projector.of-3:is(.tall, .beside) {
    grid-template-rows: repeat(2, minmax(0, 1fr));

    &.playable {
      grid-template-rows: minmax(0, 3fr) minmax(0, 2fr);
    }

    &.beside:has(> * > .objects) {
      grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);
    }
  }

  /* A chart's labels are the smallest words on a slide, so it has the most room. */
  .grid.projector.of-3.beside:has(> :last-child > .chart) {
    grid-template: minmax(0, 4fr) minmax(0, 7fr) / minmax(0, 8fr) minmax(0, 7fr);

    &.crowded {
      grid-template-rows: minmax(0, 3fr) minmax(0, 2fr);
    }
  }

  /* An iframe cannot grow, so the panes take what the controls leave. */
  :global([data-embed] .fills) > .grid.grid.grid {
    flex-basis: 0;
  }

  /* Paper is too narrow for panes side by side. The code keeps its height, and so its place. */
  @media print {
    .grid.wide {
      display: flex;
      flex: none;
      flex-direction: column;
      contain: none;
    }

    .wide > .group {
      height: var(--need);
      break-inside: avoid;
    }

    .wide > .group:has(> .chart) {
      height: 15rem;
    }

    .wide > .group:has(> .source),
    .wide.two > .group:has(> .table) {
      height: var(--height);
    }
  }

  .group {
    display: flex;
    flex-direction: column;
    background: var(--panel);
  }

  .panel {
    position: relative;
    flex: 1;
    min-height: 0;
    contain: strict;
  }

  .projector .panel:not(.source, .table),
  .projector :global([role='tablist']) {
    zoom: 1.4;
  }

  .waiting {
    display: grid;
    place-content: center;
    height: 100%;
    margin: 0;
    color: var(--muted);
  }
</style>
