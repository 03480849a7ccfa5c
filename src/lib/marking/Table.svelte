<script lang="ts">
  import type { Marked } from './marked.ts';
  import MarkLabel from './MarkLabel.svelte';
  import Notes from './Notes.svelte';
  import { describePoints, type Graded } from './points.ts';
  import { identityOf, pathShown } from './roll.ts';
  import type { Visit } from './view.ts';

  interface Props {
    lines: readonly Graded[];
    exercises: readonly Marked[];
    onopen: (visit: Visit) => void;
  }

  const { lines, exercises, onopen }: Props = $props();

  const isMarked = $derived(exercises.length > 0);

  function open({ key }: Graded, exerciseId?: string): void {
    onopen({ key, among: lines.flatMap((line) => (line.name ? line.key : [])), exerciseId });
  }
</script>

<!-- The table scrolls, so the keyboard must be able to reach it. -->
<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div class="scroller" role="group" aria-label="Table of results" tabindex="0">
  <table>
    <thead>
      <tr>
        <th scope="col">Student</th>
        {#if isMarked}<th scope="col">Points</th>{/if}
        <th scope="col">Notes</th>
        {#each exercises as { id, title } (id)}<th scope="col">{title}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each lines as line (line.key)}
        {const { name, grade, marks, notes } = $derived(line)}
        {const path = $derived(pathShown(line, line))}
        <tr>
          <th scope="row">
            {#if name && isMarked}
              <button class="name" data-student={line.key} onclick={() => open(line)}>
                {name}
              </button>
            {:else}
              {name}
            {/if}
            <span class="aside">{identityOf(line)}</span>
            <span class={['path', name && 'aside brief']} title={path}>{path}</span>
          </th>
          {#if isMarked}<td class="score">{name && describePoints(grade)}</td>{/if}
          {#if marks.length > 0}
            <td>
              {#if notes.length > 0}
                <details>
                  <summary>{[...new Set(notes.map(({ label }) => label))].join(', ')}</summary>
                  <Notes {notes} />
                </details>
              {/if}
            </td>
            {#each marks as mark (mark.exercise.id)}
              <td>
                <button onclick={() => open(line, mark.exercise.id)}><MarkLabel {mark} /></button>
              </td>
            {/each}
          {:else}
            <td colspan={exercises.length + 1}><Notes {notes} /></td>
          {/if}
        </tr>
      {/each}
    </tbody>
  </table>
</div>

<style>
  .scroller {
    max-height: 85vh;
    overflow: auto;
    border: 1px solid var(--rule);
    border-radius: var(--radius);
    scroll-padding: 4rem 0 0 min(17rem, 35vw);
  }

  table {
    width: 100%;
    border-spacing: 0;
    font-size: 0.8125rem;
  }

  th,
  td {
    padding: 0.3rem 0.6rem;
    text-align: left;
  }

  th,
  .score {
    font-weight: 600;
  }

  thead th {
    position: sticky;
    z-index: 1;
    top: 0;
    padding-block: 0.5rem;
    background: var(--sunken);
    line-height: 1.3;
    vertical-align: bottom;

    &:first-child {
      z-index: 2;
      left: 0;
    }
  }

  tbody :is(th, td) {
    border-top: 1px solid var(--rule);
    background: var(--panel);
  }

  tbody th {
    position: sticky;
    left: 0;
    width: 17rem;
    min-width: min(17rem, 35vw);
    max-width: min(17rem, 35vw);
    box-shadow: 1px 0 var(--rule);
    overflow-wrap: anywhere;
  }

  .aside {
    font-size: 0.75rem;
    font-weight: 400;
  }

  .path {
    display: block;
  }

  .brief {
    overflow: hidden;
    text-overflow: ellipsis;
  }

  .brief,
  .score {
    white-space: nowrap;
  }

  summary {
    min-width: 8rem;
    color: var(--now-ink);
    font-weight: 600;
  }

  details[open] {
    width: 16rem;
  }

  button {
    min-height: 1.5rem;
    padding: 0;
    border: 0;
    background: none;
    color: var(--accent);
    font: inherit;
    text-align: left;
    cursor: pointer;
  }

  .name {
    margin-right: 0.2rem;
    text-decoration: underline;
  }
</style>
