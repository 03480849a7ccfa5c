<!-- A project in the workbench. What runs is main.ts, or a test, a review or a game that calls it. -->
<script lang="ts">
  import { onDestroy, onMount, untrack } from 'svelte';
  import DraftTools from '#lib/debugger/editing/DraftTools.svelte';
  import FileTools from '#lib/debugger/editing/FileTools.svelte';
  import OpenFiles from '#lib/debugger/editing/OpenFiles.svelte';
  import Frame from '#lib/debugger/Frame.svelte';
  import { Session } from '#lib/debugger/state/session.svelte.ts';
  import { View } from '#lib/debugger/state/view.svelte.ts';
  import { Launcher, type Project as Edited } from '#lib/debugger/workbench/launcher.svelte.ts';
  import { SourceMarks } from '#lib/debugger/workbench/source-marks.svelte.ts';
  import Workbench from '#lib/debugger/workbench/Workbench.svelte';
  import type { SourcePlace } from '#lib/diagrams/classes/model.ts';
  import { prepareProgram } from '#lib/editor/client.ts';
  import type { Files } from '#lib/editor/prepared.ts';
  import Words from '#lib/notebook/exercises/Words.svelte';
  import { download } from '#lib/ui/download.ts';
  import { pack, unpack } from './archive.ts';
  import { Checks } from './checks.svelte.ts';
  import Diagram from './Diagram.svelte';
  import { ProjectDraft } from './draft.ts';
  import Outcome from './Outcome.svelte';
  import { baseCount, givenIn, MAIN, type Project } from './project.ts';
  import Review from './Review.svelte';
  import { exhibitOf, failedTest, game, type ProjectRun, reviewAt } from './runs.ts';
  import Task from './Task.svelte';

  const props: { project: Project; onclose: () => void } = $props();

  const project = untrack(() => props.project);
  const [base, given] = [baseCount(project), givenIn(project)];
  const draft = new ProjectDraft(project);
  const checks = new Checks(project, draft);
  const [session, view] = [new Session(), new View({})];
  view.editing = true;

  let opened: ProjectRun | null = $state.raw(null);
  let isPlaying = $state(false);
  const edited: Edited = {
    get files() {
      return draft.files;
    },
    edit: (files) => draft.edit(files),
    prepare: (files, signal) =>
      opened
        ? exhibitOf(project, files, opened, signal)
        : prepareProgram(MAIN, { ...files, ...given }, signal),
    opening: () =>
      opened ? { values: opened.values ?? {}, opening: opened.opening } : { opening: 'end' },
  };
  const launcher = new Launcher(session, edited);
  const source = new SourceMarks(session, () => draft.files, given);

  let frame: Frame;
  let workbench: Workbench | undefined = $state();
  let opener: OpenFiles | undefined = $state();
  // Both speak of the present text, so an edit clears them.
  const text = $derived(JSON.stringify(draft.files));
  let failure = $derived((void text, ''));
  let pointed = $derived<SourcePlace | null>((void text, null));

  const problem = $derived(
    pointed
      ? { ...pointed, column: 1 }
      : checks.isFresh
        ? checks.last!.verdict.problem?.place
        : null,
  );
  const report = ({ message }: Error): string => (failure = message);

  function check(): void {
    isPlaying = false;
    view.pickTab('tests');
    void checks.check();
  }

  async function show(run: ProjectRun | null, pane: string): Promise<void> {
    [opened, isPlaying] = [run, pane === 'table'];
    launcher.hold();
    session.clear();
    view.pickTab(pane);
    if (run) await launcher.run();
  }

  async function play(): Promise<void> {
    await show(await game(project, Math.max(draft.notes.reached - base, 0)), 'table');
  }

  function open(files: Files): void {
    draft.replace({ ...draft.files, ...files }, 'open');
    void show(null, 'classes');
  }

  async function save(): Promise<void> {
    download(
      `${project.id.replace('/', '-')}.zip`,
      await pack(draft.files, given),
      'application/zip',
    );
  }

  // Run is pressed for what it prints, and the task should stay in view meanwhile.
  $effect(() => {
    if (launcher.isCompiling && !launcher.isQuiet && !opened) untrack(() => view.pickTab('output'));
  });

  onMount(() => frame.focus());
  onDestroy(() => (session.end(), checks.cancel()));
</script>

{#snippet task()}
  <Task {project} {draft} onreview={() => view.pickTab('design')} />
{/snippet}

{#snippet classes()}
  <Diagram files={draft.files} {given} onopen={(place) => source.reveal(place)} />
{/snippet}

{#snippet design()}
  <Review
    {project}
    {draft}
    {checks}
    oncheck={check}
    online={(place) => (source.reveal(place), (pointed = { ...place }))}
    onstep={(advice) => show(reviewAt(project, advice), 'objects')}
    ontask={() => view.pickTab('task')}
  />
{/snippet}

{#snippet tests()}
  <Outcome
    {project}
    {draft}
    {checks}
    onstep={(test, failed) => show(failedTest(project, test, failed), 'objects')}
    onnext={(pane) => view.pickTab(pane)}
  />
{/snippet}

<Frame bind:this={frame} {session} {view} label={opened?.label ?? project.title}>
  {#snippet children(room)}
    <Workbench
      bind:this={workbench}
      {session}
      {view}
      {room}
      {launcher}
      {source}
      {problem}
      project={edited}
      label="Your code: {project.title}"
      support={given}
      enlargesPictures={isPlaying}
      first={{ label: 'Check', press: check }}
      added={{
        task: { title: 'Task', content: task },
        classes: { title: 'Classes', content: classes },
        design: { title: 'Design', content: design },
        tests: { title: 'Tests', content: tests, isBelow: true },
      }}
    >
      {#snippet tools()}
        {#if project.play && draft.notes.reached >= base}
          <button class="button" onclick={() => play().catch(report)}>{project.play}</button>
        {/if}
        <span class="tools">
          <DraftTools {draft} />
          <button class="button quiet" onclick={() => opener?.choose()}>Open files</button>
          <button class="button quiet" onclick={() => save().catch(report)}>Save files</button>
          <button class="button" onclick={props.onclose}>Close</button>
        </span>
      {/snippet}
      {#snippet fileTools()}
        <FileTools {draft} bind:active={source.active} ondone={() => workbench?.focus()} />
      {/snippet}
      {#if opened}
        <div class="subject">
          <b>{opened.label}</b>
          <div><Words text={opened.note ?? ''} /></div>
          <button class="button quiet" onclick={() => show(null, 'task')}>Back to main.ts</button>
        </div>
      {/if}
      <OpenFiles
        bind:this={opener}
        bind:failure
        {unpack}
        onopen={open}
        onsettle={() => workbench?.focus()}
      />
    </Workbench>
  {/snippet}
</Frame>

<style>
  .tools {
    display: flex;
    flex-wrap: wrap;
    gap: 0.1rem;
    margin-left: auto;
  }

  .subject {
    display: flex;
    align-items: center;
    flex-wrap: wrap;
    gap: 0 1rem;
    padding: 0 0.6rem 0 0.9rem;
    border-bottom: 1px solid var(--rule);
    background: var(--sunken);

    div {
      flex: 1;
    }

    @media (width < 40rem) {
      justify-content: space-between;

      div {
        flex-basis: 100%;
        order: 1;
      }
    }
  }
</style>
