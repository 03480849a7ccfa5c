<!-- Panes that take turns in one part of the workbench. -->
<script lang="ts">
  import type { PaneName } from '#lib/debugger/panes.ts';
  import Pane from '#lib/debugger/panes/Pane.svelte';
  import { PANE_TITLES } from '#lib/debugger/plugged.ts';
  import type { Session } from '#lib/debugger/state/session.svelte.ts';
  import type { View } from '#lib/debugger/state/view.svelte.ts';
  import Tabs from '#lib/debugger/Tabs.svelte';
  import Enlarge from './Enlarge.svelte';
  import type { AddedPane } from './groups.ts';

  interface Props {
    session: Session;
    view: View;
    group: readonly PaneName[];
    added: Readonly<Record<PaneName, AddedPane>>;
    /** Shown in place of a pane while there is no run. */
    waiting: string;
    isEnlarged: boolean;
  }

  let { session, view, group, added, waiting, isEnlarged = $bindable() }: Props = $props();

  const panel = $props.id();
  const front = $derived(view.frontOf(group));
  const titles = $derived(
    Object.fromEntries(group.map((name) => [name, added[name]?.title ?? PANE_TITLES[name]])),
  );
</script>

<div class="head">
  <Tabs {group} {front} {panel} {titles} onpick={(pane) => view.pickTab(pane)} />
  <Enlarge what={titles[front]} bind:isOn={isEnlarged} />
</div>
<div class={['panel', front]} id={panel} role="tabpanel" aria-label={titles[front]}>
  {#if added[front]}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
    <div class="pane-scroll" tabindex="0">{@render added[front].content()}</div>
  {:else if session.tools}
    {#key session.tools}<Pane name={front} tools={session.tools} {view} />{/key}
  {:else}
    <p>{waiting}</p>
  {/if}
</div>

<style>
  .head {
    display: grid;
    flex: none;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    padding-right: 0.3rem;
    box-shadow: inset 0 -1px var(--rule);
  }

  .panel {
    position: relative;
    flex: 1;
    min-height: 0;
    contain: strict;
  }

  :global(.projector) :is(.head, .panel:not(.table)) {
    zoom: 1.4;
  }

  p {
    display: grid;
    place-content: center;
    height: 100%;
    margin: 0;
    padding: 1rem;
    color: var(--muted);
    text-align: center;
  }
</style>
