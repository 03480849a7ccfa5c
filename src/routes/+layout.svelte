<script lang="ts">
  import '@fontsource-variable/inter';
  import '@fontsource-variable/jetbrains-mono';
  import '@fontsource-variable/source-serif-4';
  import '@fontsource-variable/source-serif-4/wght-italic.css';
  import '#lib/ui/theme.css';
  import '#lib/site/book.css';
  import '#lib/site/print/print.css';
  import { onMount, type Snippet } from 'svelte';
  import { isForTeachers } from 'virtual:course/site';
  import { page } from '$app/state';
  import Notice from '#lib/progress/Notice.svelte';
  import Footer from '#lib/site/Footer.svelte';
  import Header from '#lib/site/Header.svelte';
  import TeachersOnly from '#lib/site/TeachersOnly.svelte';

  const { children }: { children: Snippet } = $props();

  onMount(() => document.getElementById('not-started')?.remove());
</script>

{#if isForTeachers}<TeachersOnly />{/if}
<Header crumbs={page.data.crumbs} />
<main id="main" tabindex="-1">
  {#key page.url.pathname}{@render children()}{/key}
</main>
<Footer />
<Notice />

<style>
  :global(#not-started) {
    position: fixed;
    z-index: 100;
    inset: auto 0.5rem 0.5rem;
    background: var(--panel);
  }

  main {
    min-height: calc(100dvh - var(--header-height));
    outline: none;
  }
</style>
