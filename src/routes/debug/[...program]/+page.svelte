<script lang="ts">
  import DebugPage from '#lib/debugger/DebugPage.svelte';
  import Title from '#lib/ui/Title.svelte';
  import type { PageProps } from './$types';

  const { data }: PageProps = $props();
</script>

<Title of="Debugger: {data.name}" />

<div class="page">
  <h1 class="visually-hidden">Debugger: {data.name}</h1>
  {#key data.name}<DebugPage name={data.name} load={data.load} />{/key}
</div>

<style>
  .page {
    display: flex;
    flex-direction: column;
    min-height: calc(100dvh - var(--header-height, 0px));
    padding: clamp(0.25rem, 1vw, 0.75rem);
  }
</style>
