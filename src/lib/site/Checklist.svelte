<script lang="ts">
  import type { Work } from '#lib/course/outline.ts';
  import { isTicked } from './ticks.ts';

  const { work }: { work: readonly Work[] } = $props();

  const KINDS = { prediction: 'Predict', exercise: 'Exercise', project: 'Project', cell: 'Try it' };

  const done = $derived(work.filter(isTicked));
</script>

<section class="book-box" aria-label="Checklist">
  <h2 class="heading"><b>Checklist</b> {done.length} of {work.length} done</h2>
  <ul>
    {#each work as piece (piece.anchor)}
      {const ticked = $derived(done.includes(piece))}
      <li>
        <span class={['box', { ticked }]} role="img" aria-label={ticked ? 'Done' : 'Not done'}>
          {ticked ? '✓' : ''}
        </span>
        <a href="#{piece.anchor}">{piece.title}</a>
        <small>{KINDS[piece.kind]}</small>
      </li>
    {/each}
  </ul>
</section>

<style>
  section {
    margin-top: 3rem;
  }

  ul {
    margin: 0;
    padding: 0.5rem 1rem;
  }

  li {
    display: flex;
    align-items: center;
    gap: 0.7rem;
    padding: 0.35rem 0;
  }

  .box {
    flex: none;
    width: 1.25rem;
    height: 1.25rem;
    border: 1px solid var(--edge);
    border-radius: 50%;
    font-size: 0.75rem;
    text-align: center;
  }

  .ticked {
    border-color: var(--accent);
    background: var(--accent);
    color: var(--on-accent);
  }

  small {
    margin-left: auto;
    color: var(--muted);
    white-space: nowrap;
  }
</style>
