<script lang="ts">
  import { centreTab, pickTabByKey } from '#lib/ui/tab-list.ts';
  import { tabName } from './tab-names.ts';

  interface Props {
    paths: readonly string[];
    active: string;
    /** The id of the tab panel. */
    panel: string;
    edited: readonly string[];
    locked: readonly string[];
    onpick: (path: string) => void;
  }

  const { paths, active, panel, edited, locked, onpick }: Props = $props();
  let list: HTMLElement;

  function onkeydown(event: KeyboardEvent): void {
    const isPicked = pickTabByKey(event, paths.indexOf(active), (to) => onpick(paths[to]));
    if (isPicked) event.stopPropagation();
  }

  $effect(() => centreTab(list, paths.indexOf(active)));
</script>

<div bind:this={list} role="tablist" aria-label="Files" style:--tabs={paths.length}>
  {#each paths as path (path)}
    <button
      type="button"
      role="tab"
      title={path}
      aria-selected={path === active}
      aria-controls={panel}
      tabindex={path === active ? 0 : -1}
      onclick={() => onpick(path)}
      {onkeydown}
    >
      {tabName(path, paths)}
      {#if edited.includes(path)}<span role="img" aria-label="(edited)">•</span>{/if}
      {#if locked.includes(path)}<i>(read only)</i>{/if}
    </button>
  {/each}
</div>

<style>
  div {
    position: relative;
    display: flex;
    flex: 1 1 var(--tabs-width, min(var(--tabs) * 4rem, 10rem));
    min-width: 0;
    overflow-x: auto;
    scrollbar-width: thin;
  }

  button {
    min-height: 2.125rem;
    padding: 0 0.7rem;
    border: 0;
    border-bottom: 2px solid transparent;
    background: none;
    color: var(--muted);
    font: 0.75rem var(--mono);
    white-space: nowrap;
    outline-offset: -2px;
    cursor: pointer;
  }

  button[aria-selected='true'] {
    border-color: var(--accent);
    color: var(--ink);
    font-weight: 600;
  }
</style>
