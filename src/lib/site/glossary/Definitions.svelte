<script lang="ts">
  import { resolve } from '$app/paths';
  import type { Definition } from '#lib/course/terms.ts';
  import Ticked from '#lib/ui/Ticked.svelte';

  const { definitions }: { definitions: readonly Definition[] } = $props();
</script>

<dl>
  {#each definitions as { anchor, term, meaning, chapter, heading } (anchor)}
    <div id={anchor}>
      <dt><Ticked text={term} /></dt>
      <dd>
        <Ticked text={meaning} />
        <a href={resolve(`/lessons/${chapter.slug}/#${heading}`)}>{chapter.title} ›</a>
      </dd>
    </div>
  {/each}
</dl>

<style>
  dl {
    margin: 0;
    font: 1.0625rem/1.5 var(--serif);
  }

  div {
    display: grid;
    grid-template-columns: 10rem minmax(0, 1fr);
    gap: 0 1.25rem;
    margin-inline: -0.6rem;
    padding: 0.7rem 0.6rem;
    border-top: 1px solid var(--rule);
    scroll-margin-top: 1rem;
    break-inside: avoid;
  }

  div:target {
    background: var(--now-wash);
  }

  dt {
    font-weight: 700;
  }

  dd {
    margin: 0;
  }

  a {
    display: block;
    width: fit-content;
    font: 0.8125rem/1.9 var(--sans);
    text-decoration: none;
  }

  a:hover {
    text-decoration: underline;
  }

  @media (width < 36rem) {
    div {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>
