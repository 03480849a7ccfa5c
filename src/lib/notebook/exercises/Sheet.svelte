<!-- The paper that an exercise is set on: its title, its task, and whatever goes below. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Heading } from './exercise.ts';
  import Words from './Words.svelte';

  interface Props {
    heading: Heading;
    /** It has the page to itself, so its title is the page's. */
    alone: boolean;
    wide?: boolean;
    corner?: Snippet;
    children: Snippet;
  }

  const { heading, alone, wide = false, corner, children }: Props = $props();
</script>

<section class={{ wide }} aria-label="Exercise: {heading.title}">
  <header>
    <div class="top"><span class="kind">Exercise</span>{@render corner?.()}</div>
    <svelte:element this={alone ? 'h1' : 'h3'} class="title">{heading.title}</svelte:element>
    <div class="task"><Words text={heading.task} /></div>
  </header>
  {@render children()}
</section>

<style>
  section {
    max-width: var(--prose-width);
    margin-inline: auto;
    overflow: clip;
    border: 1px solid var(--rule);
    border-top: 3px solid var(--accent);
    border-radius: 0.75rem;
    background: var(--panel);
    font: 0.875rem/1.5 var(--sans);
  }

  .wide {
    max-width: none;
  }

  header {
    padding: 0.6rem 1rem 1rem;
    border-bottom: 1px solid var(--rule);
  }

  .top {
    display: flex;
    align-items: center;
    gap: 0.6rem;
    min-height: 2.125rem;
  }

  .kind {
    margin-right: auto;
    color: var(--accent);
    font-size: 0.75rem;
    font-weight: 650;
    letter-spacing: 0.06em;
    text-transform: uppercase;
  }

  .title {
    margin: 0 0 0.4rem;
    font: 600 1.25rem/1.3 var(--serif);
  }

  .task {
    max-width: var(--prose-width);
    font: 1.0625rem/1.55 var(--serif);
  }
</style>
