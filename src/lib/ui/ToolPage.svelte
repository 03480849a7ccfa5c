<!-- A page of forms and results, and the few classes that its parts share. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Title from './Title.svelte';

  const { title, width, children }: { title: string; width: string; children: Snippet } = $props();
</script>

<Title of={title} />

<div class="tool" style:max-width={width}>
  <h1>{title}</h1>
  {@render children()}
</div>

<style>
  .tool {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 1.1rem;
    margin: 0 auto;
    padding: clamp(1.25rem, 4vw, 2.5rem) 1rem 4rem;
    font-size: 0.9375rem;
    overflow-wrap: break-word;
  }

  h1 {
    margin: 0;
    font: 600 clamp(1.8rem, 5vw, 2.4rem) / 1.15 var(--serif);
  }

  :global {
    :where(.tool) {
      :where(p, h3, h4, ul) {
        margin: 0;
      }

      > :where(p),
      > :where(section) > :where(p:not(.alert)) {
        max-width: var(--prose-width);
      }

      :where(h3, h4) {
        font-size: 1rem;
        font-weight: 600;
      }

      :where(summary) {
        padding-block: 0.15rem;
        cursor: pointer;
      }

      :where(input, progress) {
        accent-color: var(--accent);
      }

      :where(.bare) {
        padding: 0;
        list-style: none;
      }

      :where(.stack) {
        display: grid;
        grid-template-columns: minmax(0, 1fr);
        align-content: start;
        gap: 0.5rem;
      }

      :where(.actions) {
        display: flex;
        flex-wrap: wrap;
        align-items: center;
        gap: 0.5rem;
      }

      :where(.aside) {
        color: var(--muted);
        font-size: 0.8125rem;
      }

      :where(.well) {
        overflow: hidden;
        border-radius: var(--radius);
        background: var(--sunken);
      }

      /* A live region stays in the page while it has nothing to say, but takes no room. */
      :where([role='status']:empty) {
        position: absolute;
      }
    }
  }
</style>
