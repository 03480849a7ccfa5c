<!-- Opens and closes the calls under a row. -->
<script lang="ts">
  import type { Fold } from '#lib/debugger/reading/rows.ts';
  import type { Reader } from './reader.svelte.ts';

  const { fold, label, reader }: { fold: Fold; label: string; reader: Reader } = $props();
</script>

<button
  class="fold"
  aria-expanded={fold.isOpen}
  aria-label={label}
  title={fold.isOpen ? 'Close the call' : 'Open the call'}
  onclick={(event) => (event.stopPropagation(), reader.toggle(fold))}
></button>

<style>
  .fold {
    display: grid;
    flex: none;
    place-content: center;
    width: 1.5rem;
    height: 1lh;
    margin-left: auto;
    padding: 0;
    border: 0;
    border-radius: 0.25rem;
    outline-offset: -2px;
    background: none;
    color: var(--muted);
    font: inherit;
    cursor: pointer;
  }

  .fold:hover {
    background: var(--sunken);
    color: var(--ink);
  }

  .fold::before {
    content: '';
    border: 0.3em solid transparent;
    border-right: 0;
    border-left: 0.4em solid;
    forced-color-adjust: none;
  }

  .fold[aria-expanded='true']::before {
    rotate: 90deg;
  }
</style>
