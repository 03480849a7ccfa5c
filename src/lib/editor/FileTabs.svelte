<script lang="ts">
  import { tabName } from './tab-names.ts';

  interface Props {
    paths: readonly string[];
    active: string;
    /** The id of the tab panel. */
    panel: string;
    edited: readonly string[];
    onpick: (path: string) => void;
  }

  const { paths, active, panel, edited, onpick }: Props = $props();
  let list: HTMLElement;

  function onkeydown(event: KeyboardEvent): void {
    const at = paths.indexOf(active);
    const wanted = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[event.key];
    if (wanted === undefined) return;
    event.preventDefault();
    event.stopPropagation();
    const index = (wanted + paths.length) % paths.length;
    onpick(paths[index]);
    (list.children[index] as HTMLElement).focus();
  }

  // Only the row scrolls: scrollIntoView would move the page too.
  $effect(() => {
    const tab = list.children[paths.indexOf(active)] as HTMLElement;
    list.scrollLeft = tab.offsetLeft - (list.clientWidth - tab.offsetWidth) / 2;
  });
</script>

<div bind:this={list} role="tablist" aria-label="Files">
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
    </button>
  {/each}
</div>

<style>
  div {
    position: relative;
    display: flex;
    flex: 1 1 10rem;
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
