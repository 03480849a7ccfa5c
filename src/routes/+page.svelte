<script lang="ts">
  import { title } from 'virtual:course/site';
  import { resolve } from '$app/paths';
  import Prose from '#lib/notebook/prose/Prose.svelte';
  import Contents from '#lib/site/home/Contents.svelte';
  import Tools from '#lib/site/home/Tools.svelte';
  import { bookmark } from '#lib/site/reading.ts';
  import type { PageProps } from './$types';

  const { data }: PageProps = $props();

  const chapters = $derived(data.parts.flatMap((part) => part.chapters));
  const mark = $derived(bookmark());
  const last = $derived(chapters.find(({ slug }) => slug === mark?.slug));
  const next = $derived(last ?? chapters[0]);
  const hash = $derived(last && mark?.anchor ? `#${mark.anchor}` : '');
</script>

<svelte:head>
  <title>{[title, data.home.tagline].filter(Boolean).join(': ')}</title>
  <meta name="description" content={data.home.summary} />
</svelte:head>

<div class="book home">
  <div class="claim">
    <div>
      <h1>{data.home.title}</h1>
      <p>{data.home.summary}</p>
    </div>
    <div class="begin">
      <a class="button primary" href={resolve(`/lessons/${next.slug}/${hash}`)}>
        {last ? 'Continue where you left off' : 'Begin the course'}
      </a>
      <small>{next.title} · <a href="#contents">All chapters</a></small>
    </div>
  </div>
  {#if data.Body}<div class="showcase"><Prose Body={data.Body} /></div>{/if}

  <section aria-labelledby="contents">
    <h2 id="contents">The course</h2>
    {#if data.home.audience}<p>{data.home.audience}</p>{/if}
    <Contents parts={data.parts} />
  </section>

  <section aria-labelledby="teaching">
    <h2 id="teaching">Teach with it</h2>
    <p>
      Every chapter can be presented on a projector or printed. Every debugger and exercise has a
      link, and can be embedded in your own page.
    </p>
    <Tools />
  </section>
</div>

<style>
  .home {
    width: var(--wide);
    padding-top: 1.5rem;
  }

  .claim {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 1rem 2rem;
  }

  .claim h1 {
    margin: 0 0 0.3rem;
    text-wrap: balance;
  }

  p {
    margin: 0;
    color: var(--muted);
    font: 1.125rem/1.45 var(--serif);
  }

  .begin {
    display: grid;
    gap: 0.3rem;
    color: var(--muted);
    text-align: center;
  }

  .begin .button {
    padding: 0.7rem 1.5rem;
    font-size: 1rem;
  }

  .showcase :global(.island) {
    margin-block: 1.25rem 1.5rem;
  }

  .showcase :global(:is(.prose, .book-scene) > p) {
    max-width: var(--prose-width);
  }

  .showcase:has(:global(.book-wide)) :global(:is(.prose, .book-scene) > p) {
    margin-inline: auto;
  }

  /* With no figure to give room to, all of it lines up with the contents. */
  .home:not(:has(:global(.book-wide))) {
    max-width: 64rem;
  }

  section {
    max-width: 64rem;
    margin: 4rem auto 0;
  }

  section p {
    max-width: var(--prose-width);
  }

  h2 {
    margin: 0 0 0.4rem;
    scroll-margin-top: 1.5rem;
    font: 700 1.85rem/1.2 var(--serif);
  }

  @media (width < 36rem) {
    .begin {
      width: 100%;
    }
  }
</style>
