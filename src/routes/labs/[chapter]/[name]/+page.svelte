<script lang="ts">
  import Lab from '#lib/notebook/labs/Lab.svelte';
  import Title from '#lib/ui/Title.svelte';
  import type { PageProps } from './$types';

  const { data }: PageProps = $props();
</script>

<Title of="Lab: {data.kit.lab.title}" />

<div class="page">
  {#key data.kit}<Lab kit={data.kit} alone />{/key}
</div>

<style>
  .page {
    max-width: var(--figure-width);
    margin-inline: auto;
    padding: clamp(0.25rem, 1.5vw, 1.25rem);
  }
</style>
