<script lang="ts">
  import written from 'virtual:course/examples';
  import Playground from '#lib/playground/Playground.svelte';
  import Title from '#lib/ui/Title.svelte';

  const examples = [...written, { name: 'blank', title: 'Blank page', files: { 'main.ts': '' } }];
</script>

<Title of="Playground" />

<div class="page">
  <h1 class="visually-hidden">Playground</h1>
  <Playground {examples} />
</div>

<style>
  .page {
    display: flex;
    flex-direction: column;
    min-height: calc(100dvh - var(--header-height, 0px));
    padding: clamp(0.25rem, 1vw, 0.75rem);
  }
</style>
