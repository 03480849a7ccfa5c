<!-- All of the search that a page loads until it is used. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { Lazy } from '#lib/ui/lazy.svelte.ts';
  import LoadFailure from '#lib/ui/LoadFailure.svelte';

  const search = new Lazy(() => import('./Search.svelte'));
  let isAwake = $state(false);
  let isOpen = $state(false);
  onMount(() => (isAwake = true));

  function open(): void {
    isOpen = true;
    search.load();
  }

  function onkeydown(event: KeyboardEvent): void {
    const isShortcut = event.key === 'k' && (event.ctrlKey || event.metaKey) && !event.altKey;
    if (!isShortcut || event.defaultPrevented) return;
    event.preventDefault();
    open();
  }
</script>

<svelte:window {onkeydown} />

<button class="button" disabled={!isAwake} aria-keyshortcuts="Control+K Meta+K" onclick={open}>
  <svg viewBox="0 0 16 16" aria-hidden="true">
    <circle cx="7" cy="7" r="4.75" />
    <path d="m10.5 10.5 4 4" />
  </svg>
  Search
  <kbd aria-hidden="true">Ctrl K</kbd>
</button>
{#if isOpen && search.value}<search.value.default onclose={() => (isOpen = false)} />{/if}
<div><LoadFailure part={search} what="The search" /></div>

<style>
  button {
    min-height: 1.9rem;
    color: var(--muted);
    font-weight: 400;
  }

  svg {
    width: 0.9rem;
    fill: none;
    stroke: currentColor;
    stroke-width: 1.5;
  }

  kbd {
    margin-left: 1rem;
    font: 0.6875rem var(--sans);
  }

  div {
    position: absolute;
    z-index: 10;
    top: 100%;
    right: var(--gutter);
  }

  @media (width < 60rem) {
    kbd {
      display: none;
    }
  }
</style>
