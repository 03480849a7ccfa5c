<script lang="ts">
  import { chapters } from 'virtual:course';
  import { resolve } from '$app/paths';
  import type { Work } from '#lib/course/outline.ts';
  import { progress } from '#lib/progress/store.svelte.ts';
  import { isDone } from '#lib/progress/work.ts';
  import Section from '#lib/ui/Section.svelte';
  import { KIND_LABELS } from './labels.ts';

  const SIGNS = { Done: '✓', Started: '…', 'To do': '' };

  function stateOf({ kind, id }: Work): keyof typeof SIGNS {
    const value = progress.get(kind, id);
    if (value === undefined) return 'To do';
    return isDone(value) ? 'Done' : 'Started';
  }

  const countDone = (work: readonly Work[]): number =>
    work.filter((piece) => stateOf(piece) === 'Done').length;
</script>

<Section id="checklist" title="Checklist">
  {#each chapters as { slug, number, title, work } (slug)}
    {const done = $derived(countDone(work))}
    <div class="chapter">
      <div>
        <h3><a href={resolve(`/lessons/${slug}/`)}>{number}. {title}</a></h3>
        {#if work.length > 0}
          <p class="aside">
            <progress max={work.length} value={done} aria-hidden="true"></progress>
            {done} of {work.length} done
          </p>
        {/if}
      </div>
      {#if work.length > 0}
        <ul class="bare">
          {#each work as piece (`${piece.kind}:${piece.id}`)}
            {const state = $derived(stateOf(piece))}
            <li>
              <span class={['sign', state === 'Done' && 'done']} aria-hidden="true">
                {SIGNS[state]}
              </span>
              <span>
                <a href={resolve(`/lessons/${slug}/#${piece.anchor}`)}>{piece.title}</a>
                <span class="aside">{KIND_LABELS[piece.kind]} · {state}</span>
              </span>
            </li>
          {/each}
        </ul>
      {:else}
        <p class="aside">Only reading.</p>
      {/if}
    </div>
  {/each}
</Section>

<style>
  .chapter {
    display: grid;
    gap: 0.4rem 1.5rem;
    padding-top: 0.8rem;
    border-top: 1px solid var(--rule);

    @media (min-width: 44rem) {
      grid-template-columns: 15rem minmax(0, 1fr);
    }
  }

  a {
    color: var(--ink);
    text-decoration-color: var(--edge);
    text-underline-offset: 0.2em;
  }

  progress {
    width: 5rem;
    margin-right: 0.3rem;
  }

  li {
    display: flex;
    gap: 0.6rem;
    padding-block: 0.15rem;

    .aside {
      margin-left: 0.3rem;
      white-space: nowrap;
    }
  }

  .sign {
    flex: none;
    width: 1.15rem;
    height: 1.15rem;
    margin-top: 0.15rem;
    border: 1px solid var(--edge);
    border-radius: 50%;
    font-size: 0.7rem;
    font-weight: 700;
    line-height: 1.05rem;
    text-align: center;
  }

  .done {
    border-color: var(--accent);
    background: var(--accent);
    color: var(--on-accent);
  }
</style>
