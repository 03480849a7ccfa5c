<!-- What a row did. -->
<script lang="ts">
  import { operandsOf } from '#lib/debugger/reading/pieces.ts';
  import type { LineRow, Note, TaskRow } from '#lib/debugger/reading/rows.ts';
  import type { Reader } from './reader.svelte.ts';

  const { row, reader }: { row: LineRow | TaskRow; reader: Reader } = $props();
  const { cursor, parts, reading } = $derived(reader.tools);

  function textOf({ text, operandsOf: step }: Note): string {
    return step === undefined ? text : operandsOf(reading, step, parts.of(step) ?? []);
  }
</script>

{#each row.notes as note, index (index)}
  {const text = $derived(textOf(note))}
  {const object = $derived(note.object ?? null)}
  {#if text}<span
      class={[
        'note',
        note.kind,
        { new: note.isNew, lit: object !== null && cursor.lit.includes(object) },
      ]}
      role="note"
      onpointerenter={() => cursor.point(object)}
      onpointerleave={() => cursor.point(null)}
    >
      {text}
    </span>{/if}
{/each}

<style>
  .note {
    display: inline-block;
    max-width: 100%;
    margin-left: 1ch;
    padding: 0 0.5ch;
    border-radius: 0.25rem;
    background: var(--sunken);
    color: var(--muted);
    font-size: 0.88em;
    line-height: 1.4;
    text-indent: 0;
    user-select: none;
  }

  .new,
  .table {
    background: var(--now-wash);
    color: var(--now-ink);
  }

  .true {
    background: var(--accent-wash);
    color: var(--accent);
  }

  .false,
  .throw {
    background: var(--danger-wash);
    color: var(--danger);
  }

  .new {
    box-shadow: 0 0 0 1px var(--now);
  }

  .lit {
    box-shadow: 0 0 0 2px var(--accent);
  }
</style>
