<script lang="ts">
  import { title as course } from 'virtual:course/site';
  import { resolve } from '$app/paths';
  import { page } from '$app/state';
  import { LEARNING } from './pages.ts';
  import SearchButton from './search/SearchButton.svelte';
  import ThemeSwitch from './ThemeSwitch.svelte';

  const { crumbs = [] }: { crumbs?: readonly string[] } = $props();

  const here = $derived(page.route.id?.replace(/\/?$/, '/'));
</script>

<header class="chrome">
  <a class="skip button primary" href="#main">Skip to the content</a>
  <a class="name" href={resolve('/')}>{course}</a>
  <p>
    {#each crumbs as crumb, index (index)}
      {#if index > 0}<span aria-hidden="true">›</span>{/if}
      {crumb}
    {/each}
  </p>
  <nav aria-label="Site">
    {#each LEARNING as { path, title } (path)}
      <a href={resolve(path)} aria-current={path === here ? 'page' : undefined}>{title}</a>
    {/each}
  </nav>
  <SearchButton />
  <ThemeSwitch />
</header>

<style>
  header {
    position: relative;
    display: flex;
    align-items: center;
    gap: 0 1.4rem;
    min-height: var(--header-height);
    padding: 0 var(--gutter);
    border-bottom: 1px solid var(--rule);
    color: var(--muted);
    font-size: 0.8125rem;
  }

  .skip {
    position: absolute;
    top: 0.5rem;
    z-index: 10;
  }

  .skip:not(:focus) {
    top: -10rem;
  }

  .name {
    font: 700 1.3rem var(--serif);
    text-decoration: none;
  }

  p {
    flex: 1;
    margin: 0;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  span {
    margin: 0 0.4em;
  }

  nav {
    display: flex;
    flex-wrap: wrap;
    gap: 0 1.4rem;
  }

  nav a {
    padding: 0.4rem 0;
    color: inherit;
    text-decoration: none;
  }

  nav a:is(:hover, [aria-current]) {
    color: var(--ink);
    text-decoration: underline 2px var(--accent);
    text-underline-offset: 0.45em;
  }

  @media (width < 42rem) {
    header {
      flex-wrap: wrap;
      column-gap: 0.8rem;
      padding-top: 0.4rem;
    }

    p {
      visibility: hidden;
    }

    nav {
      order: 1;
      width: 100%;
    }
  }

  @media print {
    header {
      display: none;
    }
  }
</style>
