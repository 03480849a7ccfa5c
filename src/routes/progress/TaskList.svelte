<!-- Things to do, folded under a line that says how far they have come. -->
<script lang="ts" module>
  import type { Work } from '#lib/course/outline.ts';

  export interface Task extends Pick<Work, 'kind' | 'id' | 'title' | 'starter'> {
    readonly href: string;
    readonly remark: string;
  }
</script>

<script lang="ts">
  import type { Snippet } from 'svelte';
  import { progress } from '#lib/progress/store.svelte.ts';
  import { isTicked } from '#lib/site/ticks.ts';

  interface Props {
    title: string;
    remark?: string;
    tasks: readonly Task[];
    open: boolean;
    children: Snippet;
  }

  const { title, remark, tasks, open, children }: Props = $props();

  const SIGNS = { Done: '✓', Started: '…', 'To do': '' };

  function stateOf(task: Task): keyof typeof SIGNS {
    if (progress.get(task.kind, task.id) === undefined) return 'To do';
    return isTicked(task) ? 'Done' : 'Started';
  }

  const done = $derived(tasks.filter(isTicked).length);
</script>

<details {open}>
  <summary>
    <span class="line">
      <span><span class="title">{title}</span> <span class="aside">{remark}</span></span>
      <progress max={tasks.length || 1} value={done} aria-hidden="true"></progress>
      <span class="aside">{done} of {tasks.length} done</span>
    </span>
  </summary>
  <ul class="bare">
    {#each tasks as task (`${task.kind}:${task.id}`)}
      {const state = $derived(stateOf(task))}
      <li>
        <span class={['sign', state === 'Done' && 'done']} aria-hidden="true">{SIGNS[state]}</span>
        <span>
          <!-- eslint-disable-next-line svelte/no-navigation-without-resolve -- the list's owner has resolved it -->
          <a href={task.href}>{task.title}</a>
          <span class="aside">{task.remark} · {state}</span>
        </span>
      </li>
    {/each}
  </ul>
  <div class="stack">{@render children()}</div>
</details>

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
      display: inline-block;
      font-weight: 400;
    }

    > .aside {
      text-align: right;
    }
  }

  .title {
    margin-right: 0.3rem;
  }

  progress {
    width: 100%;
  }

  ul,
  .stack {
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
      display: inline-block;
      margin-left: 0.3rem;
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
