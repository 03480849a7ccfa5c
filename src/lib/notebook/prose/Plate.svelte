<!-- The frame of a diagram in a lesson: as wide as the picture needs, and no less than the prose. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { width, title, children }: { width: number; title?: string; children: Snippet } = $props();
</script>

<figure style:--picture="{width}px">
  <div class="book-box">{@render children()}</div>
  {#if title}<figcaption>{title}</figcaption>{/if}
</figure>

<style>
  figure {
    width: min(100%, max(var(--prose-width), var(--picture) + 4rem));
    margin: 0 auto;
  }

  .book-box {
    padding: 0.5rem;
  }

  figcaption {
    margin-top: 0.5rem;
    color: var(--muted);
    font-size: 0.875rem;
    text-align: center;
  }
</style>
