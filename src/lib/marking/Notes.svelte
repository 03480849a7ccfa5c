<script lang="ts">
  import type { Note } from './notes.ts';

  const { notes }: { notes: readonly Note[] } = $props();
</script>

{#each notes as note (note)}
  <p><strong>{note.label}.</strong> {note.text}</p>
{/each}

<style>
  p {
    max-width: var(--prose-width);
    font-size: 0.8125rem;
    overflow-wrap: anywhere;
  }

  strong {
    color: var(--now-ink);
    font-weight: 600;
  }
</style>
