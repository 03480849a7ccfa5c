<script lang="ts">
  import type { Arrangement, Room } from './arrangement.ts';
  import { PANE_TITLES } from './panes.ts';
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
  }

  const { session, view, arrangement, room, isPlayable }: Props = $props();
  const uid = $props.id();
</script>

<div class={['grid', arrangement.shape, room, { playable: isPlayable }]}>
  {#each arrangement.groups as group, index (group[0])}
    {const name = $derived(view.frontOf(group))}
    {const panel = $derived(`${uid}-${index}`)}
    <div class="group">
      {#if group.length > 1 || (name !== 'table' && name !== 'source')}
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
    min-height: 16rem;
    background: var(--rule);
    --height: 21rem;
  }

  .one {
    grid-template-columns: minmax(0, 1fr);
  }

  .tall,
  .four {
    grid-template-rows: minmax(0, 5fr) minmax(0, 4fr);
    --height: 33rem;
  }

  .playable {
    --height: 33rem;
  }

  .tall > :first-child {
    grid-row: span 2;
  }

  .narrow {
    --height: 24rem;
  }

  .narrow.playable {
    --height: 29rem;
  }

  /* In a zoomed or sideways window, the code and the step buttons still fit together. */
  @media screen and (height < 32rem) {
    .grid:not(.tall, .four, .playable) {
      min-height: 12rem;
      --height: calc(100svh - 9rem);
    }
  }

  .projector.two {
    grid-template-columns: minmax(0, 11fr) minmax(0, 9fr);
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

  /* What the list-like panes share. */
  .grid :global(.pane-scroll) {
    position: relative;
    height: 100%;
    overflow: auto;
    outline-offset: -2px;
    scrollbar-width: thin;
  }

  .grid :global(.pane-hint) {
    margin: 0;
    padding: 0.6rem 0.9rem;
    color: var(--muted);
  }
</style>
