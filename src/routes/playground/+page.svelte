<script lang="ts">
  import written from 'virtual:course/examples';
  import Playground from '#lib/playground/Playground.svelte';
  import Title from '#lib/ui/Title.svelte';

  const examples = [...written, { name: 'blank', title: 'Blank page', files: { 'main.ts': '' } }];
</script>

<Title of="Playground" />

<div class="page">
  <header>
    <h1>Playground</h1>
    <p>Write or paste any TypeScript. It runs, and is saved, in this browser alone.</p>
  </header>
  <Playground {examples} />
</div>

<style>
  .page {
    max-width: calc(var(--figure-width) + 2rem);
    margin: 0 auto;
    padding: 0.75rem clamp(0.5rem, 2vw, 1rem) 2rem;
  }

  header {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0 1rem;
    margin-bottom: 0.75rem;
  }

  h1 {
    margin: 0;
    font: 600 1.5rem var(--serif);
  }

  p {
    margin: 0;
    color: var(--muted);
    font-size: 0.875rem;
  }
</style>
