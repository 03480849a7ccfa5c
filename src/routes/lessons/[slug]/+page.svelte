<script lang="ts">
  import Checklist from '#lib/site/Checklist.svelte';
  import Headings from '#lib/site/Headings.svelte';
  import Neighbours from '#lib/site/Neighbours.svelte';
  import { noteReading } from '#lib/site/reading.ts';
  import type { PageProps } from './$types';

  const { data }: PageProps = $props();

  const { chapter, part, previous, next, Body } = $derived(data);
</script>

<svelte:head>
  <title>{chapter.title} · Faceup</title>
  <meta name="description" content={chapter.summary} />
</svelte:head>

<article class="book" {@attach noteReading(chapter.slug)}>
  {#if part.opening}
    <div class="opening">
      <p class="kicker">{part.title}</p>
      <!-- eslint-disable-next-line svelte/no-at-html-tags -- The build made it from part.md. -->
      {@html part.opening}
      {#if part.credit}<p class="credit">The task comes from {part.credit}.</p>{/if}
    </div>
  {/if}
  <p class="kicker">Chapter {chapter.number}</p>
  <h1>{chapter.title}</h1>
  <p class="summary">{chapter.summary}</p>
  {#if chapter.headings.length > 1}<Headings headings={chapter.headings} />{/if}
  <Body />
  {#if chapter.work.length > 0}<Checklist work={chapter.work} />{/if}
  {#if part.credit && !part.opening}
    <p class="credit">This chapter’s task comes from {part.credit}.</p>
  {/if}
  <Neighbours {previous} {next} />
</article>

<style>
  .opening {
    margin-bottom: 2.5rem;
    padding-bottom: 1rem;
    border-bottom: 3px double var(--rule);
    font: italic 1.0625rem/1.55 var(--serif);
  }

  .credit {
    color: var(--muted);
    font: 0.8125rem/1.5 var(--sans);
  }
</style>
