<script lang="ts">
  import Definitions from '#lib/site/glossary/Definitions.svelte';
  import SourceWords from '#lib/site/glossary/SourceWords.svelte';
  import type { PageProps } from './$types';

  const { data }: PageProps = $props();

  const initials = $derived(
    data.definitions.filter(({ anchor }, n, all) => anchor[0] !== all[n - 1]?.anchor[0]),
  );
</script>

<svelte:head>
  <title>Glossary · Faceup</title>
  <meta name="description" content="The course’s terms, and the words that its sources use." />
</svelte:head>

<div class="book">
  <h1>Glossary</h1>
  <p class="summary">
    Each term leads to the place that explains it. At the end are
    <a href="#the-words-of-the-sources">the Danish, Norwegian and Chinese words</a> of the sources.
  </p>
  <nav aria-label="By letter">
    {#each initials as { anchor } (anchor)}
      <a class="button quiet" href="#{anchor}">{anchor[0].toUpperCase()}</a>
    {/each}
  </nav>
  <Definitions definitions={data.definitions} />
  <div class="prose">
    <h2 id="the-words-of-the-sources">The words of the sources</h2>
    <p>
      The course retells a Danish exercise, a Norwegian lecture and a Chinese blog post. To read one
      of them beside it, look up its words here. The lecture’s transcript lost every letter n, and
      we have put them back.
    </p>
    <SourceWords definitions={data.definitions} />
  </div>
</div>

<style>
  nav {
    display: flex;
    flex-wrap: wrap;
    margin: -0.75rem -0.6rem 0.75rem;
  }

  nav a {
    width: 1.85rem;
  }

  @media print {
    nav {
      display: none;
    }
  }
</style>
