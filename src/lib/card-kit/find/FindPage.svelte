<script lang="ts">
  import { onDestroy } from 'svelte';
  import { afterNavigate, replaceState } from '$app/navigation';
  import { resolve } from '$app/paths';
  import { page } from '$app/state';
  import { writeQuery } from '#lib/debugger/address.ts';
  import Fields from '#lib/notebook/labs/Fields.svelte';
  import { several } from '#lib/notebook/labs/numbers.ts';
  import RunBar from '#lib/notebook/labs/RunBar.svelte';
  import { type Find, Finder } from './finder.svelte.ts';
  import { describe } from './finds.ts';
  import { KINDS, TIES, type Typed, typedIn, USUAL } from './query.ts';

  const finder = new Finder();
  const { query, phase, searched, deals } = $derived(finder);
  const typed: Typed = $state({ ...USUAL });
  const status = $derived.by(() => {
    if (!query) return '';
    if (phase === 'running') return 'Searching…';
    const found = `${several(deals.length, 'deal')} in ${several(searched, 'seed')} from ${query.from}`;
    return `${phase === 'cancelled' ? 'Cancelled. ' : ''}Found ${found}.`;
  });

  function link({ seed, step }: Find): string {
    const address = writeQuery({ seed: `${seed}`, aces: query!.aces }, step);
    return `${resolve('/debug/[...program]', { program: 'war' })}/${address}`;
  }

  function search(): void {
    const address = new URL(location.href);
    for (const [name, value] of Object.entries(typed)) address.searchParams.set(name, value);
    // eslint-disable-next-line svelte/no-navigation-without-resolve -- it is this very page
    replaceState(address, page.state);
    finder.search(typed);
  }

  function searchOn(): void {
    typed.from = String(query!.from + searched);
    search();
  }

  afterNavigate(() => {
    try {
      const asked = typedIn(new URL(location.href).searchParams);
      if (asked) finder.search(Object.assign(typed, asked));
    } catch (error) {
      finder.problem = (error as Error).message;
    }
  });

  onDestroy(() => finder.end());
</script>

<div class="page">
  <h1>Find a deal</h1>
  <p class="lead">
    A seed always gives the same game of War. Say what you would like to show, and get seeds on
    which it happens, each as a link to the debugger.
  </p>

  <form>
    <Fields>
      <label>
        Look for
        <select
          class="field"
          bind:value={
            () => typed.kind, (kind) => Object.assign(typed, { kind, rounds: KINDS[kind].rounds })
          }
        >
          {#each Object.entries(KINDS) as [value, { label }] (value)}
            <option {value}>{label}</option>
          {/each}
        </select>
      </label>
      {#if typed.kind === 'double'}
        <label>
          Ties in a row
          <select class="field" bind:value={typed.ties}>
            {#each TIES as ties (ties)}<option>{ties}</option>{/each}
          </select>
        </label>
      {/if}
      <label>
        {KINDS[typed.kind].limit}
        <input class="field" inputmode="numeric" autocomplete="off" bind:value={typed.rounds} />
      </label>
      <label>
        Aces
        <select class="field" bind:value={typed.aces}>
          <option value="high">High</option>
          <option value="low">Low</option>
        </select>
      </label>
      <label>
        Start at seed
        <input class="field" autocomplete="off" bind:value={typed.from} />
      </label>
    </Fields>
    <RunBar
      action="Find deals"
      running={phase === 'running'}
      progress={query ? Math.max(searched / query.seeds, deals.length / query.most) : 0}
      {status}
      onrun={search}
      oncancel={() => finder.cancel()}
    />
    {#if finder.problem}<p class="alert" role="alert">{finder.problem}</p>{/if}
  </form>

  {#if query}
    <ul aria-label="Deals found">
      {#each deals as deal (deal.seed)}
        <li>
          <!-- eslint-disable-next-line svelte/no-navigation-without-resolve -- link() resolves it -->
          <a href={link(deal)}>Seed {deal.seed}</a>
          <span>{describe(deal, query)}</span>
        </li>
      {/each}
    </ul>
    <p class="rules">
      Rules: 2 cards staked, the loser’s card goes under first, pots shuffled, aces {query.aces}; a
      second tie starts a new round.
    </p>
    <button class="button" onclick={searchOn}>Search the next seeds</button>
  {/if}
</div>

<style>
  .page {
    max-width: calc(var(--prose-width) + 4rem);
    margin-inline: auto;
    padding: clamp(1rem, 4vw, 2.5rem) 1rem 3rem;
  }

  h1 {
    margin: 0;
    font: 600 clamp(1.75rem, 5vw, 2.25rem) / 1.2 var(--serif);
  }

  .lead {
    margin: 0.75rem 0 1.5rem;
    font: 1.125rem/1.55 var(--serif);
  }

  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 1rem;
    padding: 1rem;
    border: 1px solid var(--rule);
    border-radius: 0.75rem;
    background: var(--panel);
    font-size: 0.875rem;
  }

  input {
    width: 7.5rem;
  }

  ul {
    margin: 1rem 0;
    padding: 0;
    list-style: none;
    font-size: 0.9375rem;
  }

  li {
    display: flex;
    flex-wrap: wrap;
    column-gap: 1rem;
    padding-block: 0.55rem;
    border-bottom: 1px solid var(--rule);
  }

  a {
    min-width: 7rem;
    font-weight: 600;
  }

  .rules {
    color: var(--muted);
    font-size: 0.8125rem;
  }
</style>
