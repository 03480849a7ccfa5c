<!-- What a row did. -->
<script lang="ts">
  import { operandsOf } from '#lib/debugger/reading/pieces.ts';
  import type { LineRow, Note, TaskRow } from '#lib/debugger/reading/rows.ts';
  import '#lib/editor/notes.css';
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
        'line-note',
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
