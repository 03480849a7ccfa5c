<script lang="ts">
  import { chapters } from 'virtual:course/outline';
  import { resolve } from '$app/paths';
  import { numberedTitle, type Work } from '#lib/course/outline.ts';
  import { progress } from '#lib/progress/store.svelte.ts';
  import { bookmark } from '#lib/site/reading.ts';
  import { isTicked } from '#lib/site/ticks.ts';
  import Section from '#lib/ui/Section.svelte';
  import { KIND_LABELS } from './labels.ts';

  const SIGNS = { Done: '✓', Started: '…', 'To do': '' };

  function stateOf(piece: Work): keyof typeof SIGNS {
    if (progress.get(piece.kind, piece.id) === undefined) return 'To do';
    return isTicked(piece) ? 'Done' : 'Started';
  }

  const countDone = (work: readonly Work[]): number =>
    work.filter((piece) => stateOf(piece) === 'Done').length;
</script>

<Section id="checklist" title="Checklist">
  <div>
    {#each chapters as { slug, number, label, title, work } (slug)}
      {const done = $derived(countDone(work))}
      <details open={slug === bookmark()?.slug}>
        <summary>
          <span class="line">
            <span>{numberedTitle({ number, label, title })}</span>
            <progress max={work.length || 1} value={done} aria-hidden="true"></progress>
            <span class="aside">{done} of {work.length} done</span>
          </span>
        </summary>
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
        <p>
          <a href={resolve(`/lessons/${slug}/`)}>Open {label ? 'its page' : `chapter ${number}`}</a>
        </p>
      </details>
    {/each}
  </div>
</Section>

<style>
  details {
    border-top: 1px solid var(--rule);
  }

  summary {
    padding-block: 0.45rem;
  }

  .line {
    display: inline-grid;
    grid-template-columns: minmax(0, 1fr) min(8rem, 10vw) 5.4rem;
    align-items: baseline;
    gap: 0.6rem;
    width: calc(100% - 1.3rem);
    font-weight: 500;

    .aside {
      font-weight: 400;
      text-align: right;
    }
  }

  progress {
    width: 100%;
  }

  ul,
  p {
    margin: 0 0 0.6rem 1rem;
  }

  li a {
    color: var(--ink);
    text-decoration-color: var(--edge);
    text-underline-offset: 0.2em;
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
