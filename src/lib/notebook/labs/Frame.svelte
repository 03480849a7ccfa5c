<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    question: string;
    /** It has a page to itself, so its title is the page's. */
    alone?: boolean;
    /** The address of that page. */
    href?: string;
    children: Snippet;
  }

  const { title, question, alone = false, href, children }: Props = $props();
</script>

<section class={['lab', { alone }]} aria-label="Lab: {title}">
  <header>
    <svelte:element this={alone ? 'h1' : 'div'} class="title">
      <span class="kind">Lab</span>
      {title}
    </svelte:element>
    <!-- eslint-disable-next-line svelte/no-navigation-without-resolve -- the caller resolves it -->
    {#if href}<a class="button quiet" {href}>Open on its own page</a>{/if}
    <div class="question">{question}</div>
  </header>
  {@render children()}
</section>

<style>
  .lab {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 1rem;
    max-width: 64rem;
    margin-inline: auto;
    padding: clamp(0.75rem, 2.5vw, 1.25rem);
    border: 1px solid var(--rule);
    border-radius: 0.75rem;
    background: var(--panel);
    font: 0.875rem/1.45 var(--sans);
    container: lab / inline-size;
  }

  .alone {
    max-width: var(--figure-width);
    font-size: clamp(0.875rem, 1.25vw, 1.0625rem);
  }

  header {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: space-between;
    gap: 0.15rem 1rem;
  }

  .title {
    margin: 0;
    font: 600 1.3em/1.3 var(--serif);
  }

  .kind {
    margin-right: 0.4em;
    color: var(--accent);
    font: 600 0.62em var(--sans);
    letter-spacing: 0.08em;
    text-transform: uppercase;
  }

  .question {
    width: 100%;
    color: var(--muted);
  }

  @media (max-width: 40rem), print {
    a {
      display: none;
    }
  }
</style>
