<!-- A browser prints at once, whatever has yet to load. This loads every figure first. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { loadFigures } from './figures.ts';

  let isAwake = $state(false);
  let isLoading = $state(false);
  onMount(() => (isAwake = true));

  async function printChapter(): Promise<void> {
    if (isLoading) return;
    isLoading = true;
    await loadFigures();
    isLoading = false;
    print();
  }
</script>

<button class="button quiet" disabled={!isAwake} onclick={printChapter}>Print</button>
<span aria-live="polite" class={{ shown: isLoading }}>
  {isLoading ? 'Loading the figures…' : ''}
</span>

<style>
  span {
    position: fixed;
    z-index: 60;
    top: 1rem;
    left: 50%;
    translate: -50%;
  }

  .shown {
    padding: 0.5rem 1rem;
    border-radius: var(--radius);
    background: var(--accent);
    color: var(--on-accent);
  }
</style>
