<script lang="ts">
  import { hasDraft } from '#lib/debugger/editing/drafts.ts';
  import type { PaneProps } from '#lib/debugger/panes/props.ts';
  import { fileLabel } from '#lib/debugger/views/source.ts';

  interface Props extends PaneProps {
    file: number;
    /** Null over a whole file. */
    title: string | null;
    /** The program is one file that fits, so there are no excerpts to go back to. */
    isPlain: boolean;
  }

  const { tools, view, file, title, isPlain }: Props = $props();

  const { cursor } = $derived(tools);
  const { files } = $derived(cursor.recording.program);
  const { path } = $derived(files[file]);
  const isAway = $derived(file !== cursor.frame.site.file && title === null);

  function toggleFile(): void {
    view.showsFile = title !== null;
    cursor.visiting =
      view.showsFile && file !== cursor.frame.site.file ? { file: path, line: 0 } : null;
  }
</script>

{#snippet words(long: string, short: string)}
  <span class="long">{long}</span><span class="short">{short}</span>
{/snippet}

<header>
  {#if title !== null}
    <strong>{title || fileLabel(files, path)}</strong>
  {:else if files.length > 1}
    <select
      aria-label="File"
      value={path}
      onchange={(event) => (cursor.visiting = { file: event.currentTarget.value, line: 0 })}
    >
      {#each files as other (other.path)}
        <option value={other.path}>{fileLabel(files, other.path)}</option>
      {/each}
    </select>
  {:else}
    <strong>{fileLabel(files, path)}</strong>
  {/if}
  <span class="space"></span>
  {#if isAway || cursor.depth > 0}
    <button
      class="button quiet"
      aria-label="Back to the running line"
      onclick={() => cursor.goTo(cursor.step)}
    >
      {@render words('Back to the running line', 'Back')}
    </button>
  {:else}
    <button
      class="button quiet"
      aria-label="Part by part"
      aria-pressed={view.showsParts}
      onclick={() => (view.showsParts = !view.showsParts)}
    >
      {@render words('Part by part', 'By part')}
    </button>
  {/if}
  {#if !isPlain}
    <button
      class="button quiet"
      aria-label="Whole file"
      aria-pressed={title === null}
      onclick={toggleFile}
    >
      {@render words('Whole file', 'File')}
    </button>
  {/if}
  {#if view.id && !view.editing}
    {const label = $derived(`Edit this code${hasDraft(view.id) ? ' (edits saved)' : ''}`)}
    <button class="button quiet" aria-label={label} onclick={() => view.edit(path)}>
      {@render words(label, 'Edit')}
    </button>
  {/if}
</header>

<style>
  header {
    display: flex;
    grid-column: 1 / -1;
    align-items: center;
    height: 2.125rem;
    padding: 0 0.4rem;
    box-shadow: inset 0 -1px var(--rule);
    white-space: nowrap;
  }

  select,
  strong {
    min-width: 0;
    padding: 0.25rem;
    overflow: hidden;
    border: 0;
    background: none;
    color: inherit;
    font: 600 1em var(--sans);
    text-overflow: ellipsis;
    field-sizing: content;
  }

  option {
    background: var(--panel);
  }

  .space {
    flex: 1;
  }

  .button.quiet[aria-pressed='true'] {
    background: var(--accent-wash);
    color: var(--accent);
  }

  .short {
    display: none;
  }

  @container source (width < 27rem) {
    .long {
      display: none;
    }

    .short {
      display: inline;
    }
  }

  :global(.debugger.projector) header {
    font-size: 1.125rem;
  }

  @media print {
    .button {
      display: none;
    }
  }
</style>
