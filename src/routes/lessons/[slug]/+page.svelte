<script lang="ts">
  import { browser } from '$app/environment';
  import { afterNavigate } from '$app/navigation';
  import { resolve } from '$app/paths';
  import Prose from '#lib/notebook/prose/Prose.svelte';
  import Checklist from '#lib/site/Checklist.svelte';
  import Headings from '#lib/site/Headings.svelte';
  import Neighbours from '#lib/site/Neighbours.svelte';
  import PrintButton from '#lib/site/print/PrintButton.svelte';
  import { noteReading } from '#lib/site/reading.ts';
  import { Lazy } from '#lib/ui/lazy.svelte.ts';
  import LoadFailure from '#lib/ui/LoadFailure.svelte';
  import { presenting } from '#lib/ui/presenting.svelte.ts';
  import Title from '#lib/ui/Title.svelte';
  import type { PageProps } from './$types';

  const { data }: PageProps = $props();

  const { chapter, part, previous, next, Body } = $derived(data);

  // Entering and leaving both load the page, so no answer that was on show is carried across.
  presenting.on = browser && new URLSearchParams(location.search).get('present') === '1';
  const presenter = new Lazy(() => import('#lib/site/present/Presenter.svelte'));
  let article: HTMLElement | undefined = $state();
  afterNavigate(() => void (presenting.on && presenter.load()));
</script>

<Title of={chapter.title} />
<svelte:head>
  <meta name="description" content={chapter.summary} />
</svelte:head>

<LoadFailure part={presenter} what="The presentation" />
<article
  class="book"
  lang={chapter.language}
  bind:this={article}
  {@attach noteReading(chapter.slug)}
>
  {#if part.opening}
    <div class="opening">
      <p class="kicker">{part.title}</p>
      <!-- eslint-disable-next-line svelte/no-at-html-tags -- The build made it from part.md. -->
      {@html part.opening}
      {#if part.credit}<p class="credit">The task comes from {part.credit}.</p>{/if}
    </div>
  {/if}
  <header>
    <p class="kicker">{chapter.label ?? `Chapter ${chapter.number}`}</p>
    <div class="tools chrome">
      <a
        class="button quiet"
        href={resolve(`/lessons/${chapter.slug}/?present=1`)}
        data-sveltekit-reload
      >
        Present
      </a>
      <PrintButton />
    </div>
    <h1>{chapter.title}</h1>
    <p class="summary">{chapter.summary}</p>
    {#if chapter.headings.length > 1}<Headings headings={chapter.headings} />{/if}
  </header>
  <Prose {Body} />
  {#if chapter.work.length > 0}<Checklist work={chapter.work} />{/if}
  {#if chapter.credit && !(part.opening && chapter.credit === part.credit)}
    <p class="credit">This chapter’s task comes from {chapter.credit}.</p>
  {/if}
  <Neighbours {previous} {next} />
</article>
{#if presenter.value && article}<presenter.value.default {article} {next} />{/if}

<style>
  header {
    position: relative;
  }

  .tools {
    position: absolute;
    top: -0.3rem;
    right: -0.45rem;
  }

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
