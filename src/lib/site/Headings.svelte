<script lang="ts">
  import type { Heading } from '#lib/course/outline.ts';

  const { headings }: { headings: readonly Heading[] } = $props();
</script>

<nav aria-label="In this chapter">
  <ol>
    {#each headings as { anchor, title } (anchor)}
      <li><a href="#{anchor}">{title}</a></li>
    {/each}
  </ol>
</nav>

<style>
  nav {
    margin-bottom: 2rem;
    padding: 0.7rem 0;
    border-block: 1px solid var(--rule);
    font-size: 0.875rem;
  }

  ol {
    margin: 0;
    padding: 0;
    columns: 17rem;
    column-gap: 1.5rem;
  }

  li {
    margin-left: 1.6rem;
    break-inside: avoid;
  }

  li::marker {
    color: var(--muted);
    font-variant-numeric: tabular-nums;
  }

  a {
    display: block;
    padding: 0.2rem 0;
    text-decoration: none;
  }

  a:hover {
    text-decoration: underline;
  }
</style>
