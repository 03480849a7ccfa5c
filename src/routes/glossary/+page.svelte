<script lang="ts">
  import Definitions from '#lib/site/glossary/Definitions.svelte';
  import SourceWords from '#lib/site/glossary/SourceWords.svelte';
  import { listed } from '#lib/text/phrases.ts';
  import Title from '#lib/ui/Title.svelte';
  import type { PageProps } from './$types';

  const { data }: PageProps = $props();

  const anchor = $derived(data.title.toLowerCase().replace(/\s+/g, '-'));
  const initials = $derived(
    data.definitions.filter(({ anchor }, n, all) => anchor[0] !== all[n - 1]?.anchor[0]),
  );
</script>

<Title of="Glossary" />
<svelte:head>
  <meta name="description" content="The course’s terms, each with the place that explains it." />
</svelte:head>

<div class="book">
  <h1>Glossary</h1>
  <p class="summary">
    {data.definitions.length > 0
      ? 'Each term leads to the place that explains it.'
      : 'This course defines no terms yet.'}
    {#if data.languages.length > 0}
      At the end are
      <a href="#{anchor}">
        the {listed(data.languages.map(({ name }) => name))} words
      </a>.
    {/if}
  </p>
  <nav aria-label="By letter">
    {#each initials as { anchor } (anchor)}
      <a class="button quiet" href="#{anchor}">{anchor[0].toUpperCase()}</a>
    {/each}
  </nav>
  <Definitions definitions={data.definitions} />
  {#if data.languages.length > 0}
    <div class="prose">
      <h2 id={anchor}>{data.title}</h2>
      {#if data.note}<p>{data.note}</p>{/if}
      <SourceWords definitions={data.definitions} languages={data.languages} />
    </div>
  {/if}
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
