<script lang="ts">
  import { resolve } from '$app/paths';
  import { isTicked } from '#lib/site/ticks.ts';
  import type { ListedPart } from './listed.ts';

  const { parts }: { parts: readonly ListedPart[] } = $props();
</script>

{#each parts as part (part.slug)}
  <div class="part">
    <div>
      <h3>{part.title}</h3>
      {#if part.credit}<p class="credit">From {part.credit}.</p>{/if}
    </div>
    <ol class="book-box">
      {#each part.chapters as { slug, number, label, title, summary, work } (slug)}
        {const ticks = $derived(work.map(isTicked))}
        {const done = $derived(ticks.filter(Boolean).length)}
        <li value={number}>
          <span class="number" aria-hidden="true">{label ? '★' : number}</span>
          <div>
            <a href={resolve(`/lessons/${slug}/`)}>{label ? `${label}: ` : ''}{title}</a>
            <p>{summary}</p>
          </div>
          {#if work.length > 0}
            <div class="progress">
              <span class="bar" style:--done={done / work.length}></span>
              {done === work.length ? '✓ All' : `${done} of`}
              {work.length} done
            </div>
          {/if}
        </li>
      {/each}
    </ol>
  </div>
{/each}

<style>
  .part {
    display: grid;
    grid-template-columns: minmax(0, 1fr) minmax(0, 3fr);
    gap: 0.6rem 2.5rem;
    margin-top: 1.5rem;
  }

  h3 {
    margin: 0.8rem 0 0;
    font: 700 1.25rem/1.3 var(--serif);
  }

  p {
    margin: 0.15rem 0 0;
    color: var(--muted);
    font-size: 0.9375rem;
  }

  .credit {
    font-size: 0.8125rem;
  }

  ol {
    align-self: start;
    margin: 0;
    padding: 0;
    overflow: clip;
  }

  li {
    position: relative;
    display: grid;
    grid-template-columns: 2rem 1fr 6rem;
    align-items: center;
    gap: 0.3rem 1.1rem;
    padding: 0.85rem 1.1rem;
  }

  li + li {
    border-top: 1px solid var(--rule);
  }

  li:hover {
    background: var(--accent-wash);
  }

  .number {
    display: grid;
    place-content: center;
    height: 2.75rem;
    border: 1px solid var(--edge);
    border-radius: 0.3rem;
    background: var(--chip-paper);
    color: var(--chip-ink);
    font: 700 1.1rem var(--serif);
  }

  .part:nth-of-type(even) .number {
    color: var(--chip-red);
  }

  a {
    font: 600 1.125rem/1.3 var(--serif);
    text-decoration: none;
  }

  a::after {
    position: absolute;
    inset: 0;
    content: '';
  }

  .progress {
    color: var(--muted);
    font-size: 0.75rem;
    font-variant-numeric: tabular-nums;
  }

  .bar {
    display: inline-block;
    width: 6rem;
    height: 0.3rem;
    border-radius: 1rem;
    background: linear-gradient(to right, var(--accent) calc(var(--done) * 100%), var(--rule) 0);
    vertical-align: middle;
  }

  @media (width < 46rem) {
    .part {
      grid-template-columns: minmax(0, 1fr);
    }

    li {
      grid-template-columns: 2rem 1fr;
      align-items: start;
      column-gap: 0.8rem;
      padding-inline: 0.8rem;
    }

    .progress {
      grid-column: 2;
    }

    .bar {
      margin-right: 0.4rem;
    }
  }
</style>
