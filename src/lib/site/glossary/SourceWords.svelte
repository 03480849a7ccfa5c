<script lang="ts">
  import type { Definition, Language } from '#lib/course/terms.ts';
  import Ticked from '#lib/ui/Ticked.svelte';

  const {
    definitions,
    languages,
  }: { definitions: readonly Definition[]; languages: readonly Language[] } = $props();

  const rows = $derived(definitions.filter(({ foreign }) => foreign.length > 0));
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls on a narrow screen) -->
<div class="scrolls" tabindex="0">
  <table>
    <thead>
      <tr>
        <th scope="col">Our word</th>
        {#each languages as { name } (name)}<th scope="col">{name}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each rows as row (row.anchor)}
        <tr>
          <th scope="row"><a href="#{row.anchor}"><Ticked text={row.term} /></a></th>
          {#each languages as { tag } (tag)}<td lang={tag}>
              {row.foreign.find((one) => one.tag === tag)?.word}
            </td>{/each}
        </tr>
      {/each}
    </tbody>
  </table>
</div>

<style>
  tbody th {
    font-weight: 500;
  }

  @media (width < 36rem) {
    .scrolls table {
      font-size: 0.8125rem;
    }

    .scrolls :is(th, td) {
      padding-right: 0.4rem;
    }
  }
</style>
