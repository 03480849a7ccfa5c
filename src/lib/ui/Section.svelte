<script lang="ts">
  import type { Snippet } from 'svelte';

  const { title, id, children }: { title: string; id: string; children: Snippet } = $props();
</script>

<section aria-labelledby={id}>
  <h2 {id}>{title}</h2>
  {@render children()}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.8rem;
    padding: clamp(0.9rem, 3vw, 1.4rem);
    border: 1px solid var(--rule);
    border-radius: var(--radius);
    background: var(--panel);
  }

  h2 {
    margin: 0;
    font: 600 1.3rem/1.25 var(--serif);
    scroll-margin-top: 2rem;
  }
</style>
