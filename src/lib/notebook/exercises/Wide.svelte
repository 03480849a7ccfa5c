<!-- An exercise in the workbench. What runs is the answer alone, or a test that it failed. -->
<script lang="ts">
  import { onDestroy, onMount, type Snippet, untrack } from 'svelte';
  import { filesOf } from '#lib/debugger/editing/edited-exhibit.ts';
  import Frame from '#lib/debugger/Frame.svelte';
  import { Session } from '#lib/debugger/state/session.svelte.ts';
  import { View } from '#lib/debugger/state/view.svelte.ts';
  import { Launcher, type Project } from '#lib/debugger/workbench/launcher.svelte.ts';
  import { SourceMarks } from '#lib/debugger/workbench/source-marks.svelte.ts';
  import Workbench from '#lib/debugger/workbench/Workbench.svelte';
  import { prepareProgram } from '#lib/editor/client.ts';
  import type { Place } from '#lib/trace/compile/compile-error.ts';
  import { fileName } from '#lib/trace/program.ts';
  import type { Attempts } from './attempts.svelte.ts';
  import type { Draft } from './draft.svelte.ts';
  import type { Exercise } from './exercise.ts';
  import { firstOwnStep } from './failure.ts';
  import Words from './Words.svelte';

  interface Props {
    exercise: Exercise;
    draft: Draft;
    attempts: Attempts;
    help: Snippet;
    results: Snippet;
    showsSolution: boolean;
    hintsShown: number;
    problem?: Place | null;
    /** What goes under the task. */
    children: Snippet;
    oncheck: () => void;
    onclose: () => void;
  }

  const {
    exercise,
    draft,
    attempts,
    help,
    results,
    showsSolution,
    hintsShown,
    problem,
    children: aids,
    oncheck,
    onclose,
  }: Props = $props();

  const { answerPath, title, subject } = untrack(() => exercise);
  const [session, view] = [new Session(), new View({})];
  const project: Project = {
    get files() {
      return { [answerPath]: draft.saved.code };
    },
    edit: (files) => draft.save({ code: files[answerPath] }),
    async prepare(files, signal) {
      const test = attempts.opened?.exhibit;
      const all = { ...exercise.files, ...(test && filesOf(test.program)), ...files };
      return { ...test, ...(await prepareProgram(test?.program.entry ?? answerPath, all, signal)) };
    },
    opening: () => ({ opening: attempts.opened ? (run) => firstOwnStep(run, answerPath) : 'end' }),
  };
  const launcher = new Launcher(session, project);
  const source = new SourceMarks(session, () => project.files);
  let frame: Frame;
  view.editing = true;
  view.benchText = subject?.firstCall ?? '';

  $effect(() => {
    const test = attempts.opened;
    untrack(() => {
      launcher.hold();
      session.clear();
      view.addTest = subject && !test ? addTest : undefined;
      if (!test) {
        // The Bench has nothing to call until the code under test has loaded.
        if (subject) void launcher.run();
        return view.pickTab('bench');
      }
      // The code may have been changed since it was checked, and then runs again at once.
      launcher.launched = JSON.stringify({
        [answerPath]: filesOf(test.exhibit.program)[answerPath],
      });
      // The verdict on a file of tests is a long list, and mostly about other runs than this.
      if (subject) view.pickTab('variables');
      view.pickTab(test.exhibit.setup?.table ? 'table' : 'objects');
      if (!subject) view.pickTab('tests');
      void session.start({ exhibit: test.exhibit, values: {}, opening: test.step }).then(() => {
        if (launcher.launched !== JSON.stringify(project.files)) void launcher.follow();
      });
      frame.focus();
    });
  });

  let seen = untrack(() => [showsSolution, hintsShown].join());
  $effect(() => {
    const aid = [showsSolution, hintsShown].join();
    if (aid !== seen) untrack(() => view.pickTab('task'));
    seen = aid;
  });

  function check(): void {
    view.pickTab('tests');
    oncheck();
  }

  function addTest(withTest: (text: string) => string): void {
    draft.save({ code: withTest(draft.saved.code) });
    source.active = answerPath;
    // The test makes the calls now, and they must not be made twice.
    session.clear();
    void launcher.run();
    check();
  }

  onMount(() => frame.focus());
  onDestroy(() => session.end());
</script>

{#snippet task()}
  <div class="task">
    <h3>{title}</h3>
    <Words text={exercise.task} />
  </div>
  {@render aids()}
{/snippet}

{#snippet tests()}
  {#if !attempts.checked && !attempts.doing}<p class="pane-hint">
      Press Check to run the tests.
    </p>{/if}
  {@render results()}
{/snippet}

<Frame bind:this={frame} {session} {view} label={attempts.opened?.label ?? title}>
  {#snippet children(room)}
    <Workbench
      {session}
      {view}
      {room}
      {project}
      {launcher}
      {source}
      {problem}
      label="Your code: {title}"
      support={exercise.files}
      first={{ label: 'Check', press: check }}
      added={{
        task: { title: 'Task', content: task },
        tests: { title: 'Tests', content: tests, isBelow: true },
      }}
    >
      {#snippet tools()}
        {@render help()}
        <button class="button" onclick={onclose}>Back to my code</button>
      {/snippet}
      {#if attempts.opened}
        <p class="subject">
          <b>{attempts.opened.label}</b>
          <button class="button quiet" onclick={() => (attempts.opened = null)}>
            Leave this test
          </button>
        </p>
      {:else if subject && room !== 'narrow'}
        <p class="subject guide">
          Run and the Bench use a right {fileName(subject.path)}. Make some calls, and press Save as
          a test.
        </p>
      {/if}
    </Workbench>
  {/snippet}
</Frame>

<style>
  .task {
    padding: 0.7rem 1rem;
    font: 1rem/1.55 var(--serif);
  }

  h3 {
    margin: 0 0 0.4rem;
    font: 600 1.15rem/1.3 var(--serif);
  }

  .subject {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 1rem;
    max-width: none;
    margin: 0;
    padding: 0 0.6rem 0 0.9rem;
    border-bottom: 1px solid var(--rule);
    background: var(--sunken);
    font: inherit;
  }

  .guide {
    padding-block: 0.3rem;
  }
</style>
