<script lang="ts">
  import { resolve } from '$app/paths';
  import { bookmark } from '#lib/site/reading.ts';
  import type { PageProps } from './$types';

  const { data }: PageProps = $props();

  const SUMMARY = 'Objects and collections, taught through card programs that you step through, forwards and back.';

  const chapters = $derived(data.parts.flatMap((part) => part.chapters));
  const mark = $derived(bookmark());
  const last = $derived(chapters.find(({ slug }) => slug === mark?.slug));
  const hash = $derived(last && mark?.anchor ? `#${mark.anchor}` : '');
</script>

<svelte:head>
  <title>Faceup</title>
  <meta name="description" content={SUMMARY} />
</svelte:head>

<div class="book">
  <h1>Faceup</h1>
  <p class="summary">{SUMMARY}</p>
  <a class="button primary" href={resolve(`/lessons/${(last ?? chapters[0]).slug}/${hash}`)}>
    {last ? 'Continue where you left off' : 'Begin the course'}
  </a>
  {#each data.parts as part (part.slug)}
    <h2>{part.title}</h2>
    <ol>
      {#each part.chapters as { slug, number, title, summary } (slug)}
        <li value={number}>
          <a href={resolve('/lessons/[slug]', { slug })}>{title}</a>
          <p>{summary}</p>
        </li>
      {/each}
    </ol>
  {/each}
</div>

<style>
  h2 {
    margin: 2.5rem 0 0;
    font-family: var(--serif);
  }

  li a {
    font: 600 1.125rem var(--serif);
  }

  li p {
    margin: 0.1rem 0 1rem;
    color: var(--muted);
  }
</style>
