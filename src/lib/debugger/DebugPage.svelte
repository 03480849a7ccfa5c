<!-- The debugger on a page of its own, kept in step with the address. -->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { afterNavigate, beforeNavigate, pushState, replaceState } from '$app/navigation';
  import { page } from '$app/state';
  import { Lazy } from '#lib/ui/lazy.svelte.ts';
  import LoadFailure from '#lib/ui/LoadFailure.svelte';
  import { readAddress } from './address.ts';
  import Debugger from './Debugger.svelte';
  import type { Exhibit } from './exhibit.ts';

  const { name, load }: { name: string; load: () => Promise<Exhibit> } = $props();

  /** Browsers limit how often the address may change. */
  const SETTLE_MILLISECONDS = 150;
  const KEPT = ['embed', 'present'];

  const exhibit = new Lazy(() => load());
  let url: URL | null = $state.raw(null);
  let inner: ReturnType<typeof Debugger> | undefined = $state();
  let timer: ReturnType<typeof setTimeout> | undefined;
  /** The query that is on screen, and the one that the address was last given. */
  let [shown, written] = ['', ''];
  let replacedGames = 0;

  const address = $derived.by(
    () => url && exhibit.value && readAddress(url.searchParams, exhibit.value),
  );
  const isOn = (flag: string): boolean => url?.searchParams.get(flag) === '1';

  function readLocation(): void {
    clearTimeout(timer);
    url = new URL(location.href);
    [shown, written, replacedGames] = [url.search, url.search, 0];
    exhibit.load();
  }

  afterNavigate(readLocation);
  beforeNavigate(() => clearTimeout(timer));
  onDestroy(() => clearTimeout(timer));

  $effect(() => {
    // An embedded page must not take the focus from the page around it.
    if (!isOn('embed')) inner?.focus();
  });

  function write(change: typeof replaceState): void {
    const flags = KEPT.filter(isOn).map((flag) => `&${flag}=1`);
    change(shown + flags.join('') + location.hash, page.state);
    written = location.search;
  }

  function onmove(query: string, replaced: number): void {
    clearTimeout(timer);
    // A replaced game stays in the history, for Back. A frame's history is not its own to add to.
    const isAnother = replaced > replacedGames && !isOn('embed');
    if (isAnother) untrack(() => write(replaceState));
    [shown, replacedGames] = [query, replaced];
    if (isAnother) untrack(() => write(pushState));
    else timer = setTimeout(() => write(replaceState), SETTLE_MILLISECONDS);
  }

  /** Back and Forward between this page's own entries are no navigation. */
  function onpopstate(): void {
    if (location.pathname === url?.pathname && location.search !== written) readLocation();
  }
</script>

<svelte:window
  {onpopstate}
  onhashchange={() => location.hash.startsWith('#code=') && readLocation()}
/>

<LoadFailure part={exhibit} what="The program" />
{#if url && address && exhibit.value}
  {#each address.problems as problem (problem)}<p class="alert" role="alert">{problem}</p>{/each}
  {#key url}
    <Debugger
      bind:this={inner}
      exhibit={exhibit.value}
      values={address.values}
      step={address.step}
      panes={address.panes}
      focus={address.focus}
      parts={address.parts}
      stateNames={address.states}
      id={name}
      fragment={url.hash.startsWith('#code=') ? url.hash : undefined}
      presents={isOn('present')}
      fills
      {onmove}
    />
  {/key}
{/if}

<style>
  .alert {
    margin-bottom: 0.5rem;
  }
</style>
