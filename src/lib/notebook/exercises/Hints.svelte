<script lang="ts">
  import { keepOnSlide } from '#lib/ui/presenting.svelte.ts';
  import Words from './Words.svelte';

  const { hints }: { hints: readonly string[] } = $props();
</script>

<div aria-live="polite">
  {#each hints as text, index (index)}
    <div class="hint" {@attach keepOnSlide}>
      <b>Hint {index + 1}</b>
      <div><Words {text} /></div>
    </div>
  {/each}
</div>

<style>
  .hint {
    display: grid;
    grid-template-columns: max-content minmax(0, var(--prose-width));
    gap: 0.8rem;
    padding: 0.5rem 1rem;
    border-top: 1px solid var(--rule);
  }

  b {
    color: var(--muted);
    font-variant-numeric: tabular-nums;
    font-weight: 600;
  }
</style>
