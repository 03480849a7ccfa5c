<script lang="ts">
  import exercises from 'virtual:course/exercises';
  import Exercise from '#lib/notebook/exercises/Exercise.svelte';
  import Title from '#lib/ui/Title.svelte';
  import type { PageProps } from './$types';

  const { data }: PageProps = $props();
  const { heading } = $derived(data);
</script>

<Title of={heading.title} />

<div class="page">
  {#key heading.id}<Exercise {heading} load={exercises.get(heading.id)!} alone />{/key}
</div>

<style>
  .page {
    max-width: var(--figure-width);
    margin-inline: auto;
    padding: clamp(0.25rem, 2vw, 1.5rem);
  }
</style>
