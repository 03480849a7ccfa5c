<script lang="ts">
  import { resolve } from '$app/paths';
  import type { Chapter } from '#lib/course/outline.ts';

  type Neighbour = Pick<Chapter, 'slug' | 'title'>;

  const { previous, next }: { previous?: Neighbour; next?: Neighbour } = $props();
</script>

{#snippet link({ slug, title }: Neighbour, rel: string, label: string)}
  <a class="book-box" {rel} href={resolve(`/lessons/${slug}/`)}><small>{label}</small> {title}</a>
{/snippet}

<nav class="chrome" aria-label="Chapters">
  {#if previous}{@render link(previous, 'prev', '‹ Previous')}{/if}
  {#if next}
    {@render link(next, 'next', 'Next ›')}
  {:else}
    <a class="book-box" href={resolve('/')}><small>The last chapter</small> Back to the course</a>
  {/if}
</nav>

<style>
  nav {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 1rem;
    margin-top: 1.5rem;
  }

  nav a {
    padding: 0.75rem 1rem;
    font: 600 1.0625rem/1.3 var(--serif);
    text-decoration: none;
  }

  a:hover {
    border-color: var(--accent);
  }

  a:last-child {
    grid-column: 2;
    text-align: right;
  }

  small {
    display: block;
    color: var(--muted);
    font: 0.8125rem/1.8 var(--sans);
  }

  @media print {
    nav {
      display: none;
    }
  }
</style>
