<script lang="ts">
  import { centreTab, pickTabByKey } from '#lib/ui/tab-list.ts';
  import type { PaneName } from './panes.ts';
  import { PANE_TITLES } from './plugged.ts';

  interface Props {
    group: readonly PaneName[];
    front: PaneName;
    /** The id of the panel that they switch. */
    panel: string;
    /** For panes that are not the debugger's. */
    titles?: Readonly<Record<PaneName, string>>;
    onpick: (pane: PaneName) => void;
  }

  const { group, front, panel, titles, onpick }: Props = $props();
  let list: HTMLElement;

  $effect(() => {
    const [row, at] = [list, group.indexOf(front)];
    const frame = requestAnimationFrame(() => centreTab(row, at));
    return () => cancelAnimationFrame(frame);
  });

  function onkeydown(event: KeyboardEvent): void {
    if (!event.shiftKey) pickTabByKey(event, group.indexOf(front), (to) => onpick(group[to]));
  }
</script>

<div role="tablist" aria-label="Panes" bind:this={list}>
  {#each group as name (name)}
    <button
      role="tab"
      aria-selected={name === front}
      aria-controls={panel}
      tabindex={name === front ? 0 : -1}
      onclick={() => onpick(name)}
      {onkeydown}
    >
      {titles?.[name] ?? PANE_TITLES[name]}
    </button>
  {/each}
</div>

<style>
  div {
    position: relative;
    display: flex;
    flex: none;
    padding: 0 0.4rem;
    overflow-x: auto;
    box-shadow: inset 0 -1px var(--rule);
    scrollbar-width: none;
  }

  button {
    min-height: 2.125rem;
    padding: 0 0.5rem;
    border: 0;
    outline-offset: -3px;
    background: none;
    color: var(--muted);
    font: 500 0.8125rem var(--sans);
    white-space: nowrap;
    cursor: pointer;
  }

  button:hover,
  [aria-selected='true'] {
    color: var(--ink);
  }

  [aria-selected='true']:not(:only-child) {
    box-shadow: inset 0 -2px var(--accent);
  }

  /* Where they do not all fit, a fading edge says that there are more. */
  @supports (animation-timeline: scroll()) {
    div {
      animation: more linear both;
      animation-timeline: scroll(self x);
    }

    @keyframes more {
      from {
        mask: linear-gradient(to left, transparent, #000 2.5rem);
      }
      to {
        mask: none;
      }
    }
  }
</style>
