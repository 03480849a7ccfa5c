<script lang="ts">
  import { fileLabel } from '#lib/debugger/views/source.ts';
  import { shortText } from '#lib/debugger/views/value-text.ts';
  import { ABSENT } from '#lib/trace/query/values.ts';
  import Dispatch from './Dispatch.svelte';
  import type { PaneProps } from './props.ts';

  const { tools }: PaneProps = $props();

  const PAGE = 40;
  let most = $state(PAGE);

  const { cursor } = $derived(tools);
  const { recording, time } = $derived(cursor);
  const { files } = $derived(recording.program);
  const frames = $derived(recording.stack.at(cursor.step));
</script>

<div class="pane-scroll">
  <Dispatch {cursor} />
  <ol>
    {#each frames.slice(0, most) as frame, depth (depth)}
      {const receiver = $derived(recording.variables.receiverOf(frame, time))}
      <li>
        <button aria-pressed={depth === cursor.depth} onclick={() => cursor.select(depth)}>
          <code>{frame.name}</code>
          {#if receiver !== ABSENT && receiver !== undefined}
            <span>on {shortText(recording, receiver, time)}</span>
          {/if}
          <span class="place">
            {fileLabel(files, files[frame.site.file].path)}:{frame.site.line}
          </span>
        </button>
      </li>
    {/each}
  </ol>
  {#if frames.length > most}
    <button class="button quiet" onclick={() => (most *= 4)}>
      Show more of the {frames.length.toLocaleString('en')} frames
    </button>
  {/if}
</div>

<style>
  ol {
    margin: 0.3rem 0;
    padding: 0;
    list-style: none;
  }

  li button {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    column-gap: 0.6rem;
    width: 100%;
    padding: 0.2rem 0.9rem 0.2rem calc(0.9rem - 3px);
    border: 0;
    border-left: 3px solid transparent;
    outline-offset: -2px;
    background: none;
    color: inherit;
    font: inherit;
    text-align: left;
    cursor: pointer;
  }

  li button:hover {
    background: var(--sunken);
  }

  li [aria-pressed='true'] {
    border-color: var(--accent);
    background: var(--accent-wash);
  }

  li:first-child [aria-pressed='true'] {
    border-color: var(--now);
    background: var(--now-wash);
  }

  span {
    color: var(--muted);
  }

  .place {
    margin-left: auto;
  }
</style>
