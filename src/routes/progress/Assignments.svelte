<script lang="ts">
  import { onMount } from 'svelte';
  import assignments from 'virtual:course/assignments';
  import { resolve } from '$app/paths';
  import { type Assignment, fullPoints, type Item } from '#lib/course/assignments/assignment.ts';
  import { MORE_TESTS } from '#lib/notebook/exercises/private-tests.ts';
  import { isTicked } from '#lib/site/ticks.ts';
  import { counted } from '#lib/text/phrases.ts';
  import { describeTime } from '#lib/ui/dates.ts';
  import Section from '#lib/ui/Section.svelte';
  import AssignmentHandIn from './AssignmentHandIn.svelte';
  import { pieceOf } from './labels.ts';
  import TaskList, { type Task } from './TaskList.svelte';

  /** Unknown while the page is drawn ahead, as the reader's time zone is. */
  let now = $state<number | undefined>();
  onMount(() => void (now = Date.now()));

  let handing = $state.raw<Assignment | null>(null);

  const next = $derived(
    assignments
      .filter(({ due = Infinity }) => due >= (now ?? 0))
      .sort((a, b) => (a.due ?? Infinity) - (b.due ?? Infinity) || 0)[0],
  );

  function taskOf(item: Item): Task {
    const { kind, id, points, hasPrivateTests } = item;
    const anchor = pieceOf(kind, id)?.anchor;
    const href = anchor
      ? resolve(`/lessons/${id.split('/')[0]}/#${anchor}`)
      : `${resolve('/')}exercises/${id}/`;
    return {
      ...item,
      href,
      remark: counted(points, 'point') + (hasPrivateTests ? ' · More tests when marked' : ''),
    };
  }

  function describeDue({ due }: Assignment): string {
    if (due === undefined || now === undefined) return '';
    return `${due < now ? 'Was due' : 'Due'} ${describeTime(due)}`;
  }

  function describeLeft(assignment: Assignment): string {
    const items = assignment.items.filter((item) => !isTicked(item));
    if (items.length === 0) return 'Nothing is left to do but hand it in.';
    return `Left to do: ${items.length}, worth ${fullPoints({ items })} of ${counted(fullPoints(assignment), 'point')}.`;
  }
</script>

{#if assignments.length > 0}
  <Section id="assignments" title="Assignments">
    <div>
      {#each assignments as assignment (assignment.id)}
        {const { title, items } = $derived(assignment)}
        <TaskList
          {title}
          remark={describeDue(assignment)}
          tasks={items.map(taskOf)}
          open={assignment === next}
        >
          <p>
            {describeLeft(assignment)}
            {items.some(({ hasPrivateTests }) => hasPrivateTests) ? MORE_TESTS : ''}
          </p>
          <div>
            <button
              class="button"
              aria-label="Hand in {title}"
              onclick={() => (handing = assignment)}
            >
              Hand in
            </button>
          </div>
        </TaskList>
      {/each}
    </div>
  </Section>
{/if}

{#if handing}<AssignmentHandIn assignment={handing} onclose={() => (handing = null)} />{/if}
