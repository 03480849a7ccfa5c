<!-- Lays out labels, each with its field inside it, and any buttons after them. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { children }: { children: Snippet } = $props();
</script>

<div class="fields">{@render children()}</div>

<style>
  .fields {
    display: flex;
    flex-wrap: wrap;
    align-items: end;
    gap: 0.6rem 0.75rem;
  }

  .fields :global(label) {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.15rem;
    max-width: 100%;
    color: var(--muted);
    font-size: 0.87em;
  }

  .fields :global(.field) {
    font-size: 1.07em;
  }
</style>
