<script lang="ts">
  import { onDestroy, onMount, untrack } from 'svelte';
  import { readAddress } from '#lib/debugger/address.ts';
  import { writeLink } from '#lib/debugger/editing/code-link.ts';
  import { Draft } from '#lib/debugger/editing/draft.ts';
  import DraftTools from '#lib/debugger/editing/DraftTools.svelte';
  import FileTools from '#lib/debugger/editing/FileTools.svelte';
  import { LinkedCode } from '#lib/debugger/editing/linked.svelte.ts';
  import Notices from '#lib/debugger/editing/Notices.svelte';
  import OpenFiles from '#lib/debugger/editing/OpenFiles.svelte';
  import type { Exhibit } from '#lib/debugger/exhibit.ts';
  import Frame from '#lib/debugger/Frame.svelte';
  import { queryOnScreen } from '#lib/debugger/sharing.ts';
  import { Session, type Wish } from '#lib/debugger/state/session.svelte.ts';
  import { View } from '#lib/debugger/state/view.svelte.ts';
  import { Launcher, type Project } from '#lib/debugger/workbench/launcher.svelte.ts';
  import { SourceMarks } from '#lib/debugger/workbench/source-marks.svelte.ts';
  import Workbench from '#lib/debugger/workbench/Workbench.svelte';
  import { prepareProgram } from '#lib/editor/client.ts';
  import { progress } from '#lib/progress/store.svelte.ts';
  import Share from '#lib/ui/Share.svelte';
  import type { Example } from './example.ts';
  import { keepInputs, keptInputs } from './kept-inputs.ts';

  const { examples }: { examples: readonly Example[] } = $props();

  const ID = 'playground';
  const [session, view, linked] = [new Session(), new View({}), new LinkedCode()];
  let chosen = $state(progress.get('setting', ID));
  const example = $derived(examples.find(({ name }) => name === chosen) ?? examples[0]);
  const draft = $derived(
    linked.files
      ? new Draft(linked.draftId(ID), linked.files, 'everything')
      : new Draft(`${ID}/${example.name}`, example.files, 'everything'),
  );

  const project: Project = {
    get files() {
      return draft.files;
    },
    edit: (files) => draft.edit(files),
    prepare: (files, signal) => prepareProgram(Object.keys(files)[0], files, signal),
    opening: (exhibit) => asLinked(exhibit) ?? { opening: 'end', ...asLeft() },
  };
  const launcher = new Launcher(session, project);
  const source = new SourceMarks(session, () => draft.files);
  view.editing = true;
  view.addTest = (withTest) => {
    source.active = Object.keys(draft.files)[0];
    const text = withTest(draft.files[source.active]);
    draft.replace({ ...draft.files, [source.active]: text }, 'test');
    // The test makes the calls now, and they must not be made twice.
    session.clear();
    view.pickTab('output');
    void launcher.run();
  };

  let workbench: Workbench | undefined = $state();
  let opener: OpenFiles | undefined = $state();
  // It speaks of the present text, so an edit clears it.
  let failure = $derived((void draft.files, ''));

  onMount(() => void linked.open(location.hash));

  onDestroy(() => session.end());

  $effect(() => {
    void draft;
    return () => untrack(startOver);
  });

  $effect(() => {
    const run = session.tools?.cursor.run;
    if (!run || session.runner.running || session.isOld || launcher.isCompiling) return;
    const { inputs } = session.setAside?.values ?? run.values;
    untrack(() => launcher.launched && keepInputs(launcher.launched, inputs));
  });

  function startOver(): void {
    source.active = undefined;
    launcher.hold();
    session.clear();
  }

  function choose(name: string): void {
    linked.leave();
    progress.set('setting', ID, (chosen = name));
  }

  /** Until it is edited, a link's code opens as it was shared. */
  function asLinked(exhibit: Exhibit): Partial<Wish> | undefined {
    const asked = new URLSearchParams(location.search);
    if (!linked.files || draft.isEdited || !asked.has('step') || session.tools) return undefined;
    const { values, step, panes = [], focus, parts, problems } = readAddress(asked, exhibit);
    [failure, view.showsParts] = [problems.join(' '), !!parts];
    session.refocus(focus);
    for (const pane of panes.toReversed()) view.pickTab(pane);
    return { values, opening: step ?? 'end' };
  }

  /** The first run after a reload has the answers and calls of the last. */
  function asLeft(): Partial<Wish> {
    const inputs = !session.tools && keptInputs(launcher.launched!);
    return inputs ? { values: { inputs } } : {};
  }

  async function link(): Promise<string> {
    const { tools, isOld, runner } = session;
    // A step means nothing in any text but the one that ran.
    const isLatest = launcher.launched === JSON.stringify(draft.files) && !launcher.isCompiling;
    const isOnShow = tools && isLatest && !runner.running && !isOld;
    const query = isOnShow ? queryOnScreen(tools, session, view) : '';
    return location.origin + location.pathname + query + (await writeLink(draft.files));
  }
</script>

<svelte:window onhashchange={() => linked.open(location.hash)} />

<Frame {session} {view} label="Playground" fills>
  {#snippet children(room)}
    <Workbench
      bind:this={workbench}
      {session}
      {view}
      {room}
      {project}
      {launcher}
      {source}
      label="Program"
      id={draft.id}
    >
      {#snippet tools()}
        <DraftTools {draft} />
        <div class="tools">
          <select
            class="field"
            aria-label="Example"
            value={linked.files ? '' : example.name}
            onchange={({ currentTarget }) => choose(currentTarget.value)}
          >
            {#if linked.files}<option value="">From a link</option>{/if}
            {#each examples as { name, title } (name)}<option value={name}>{title}</option>{/each}
          </select>
          <button type="button" class="button" onclick={() => opener?.choose()}>Open files</button>
          <Share url={link} title="this program" quiet={false} />
        </div>
      {/snippet}
      {#snippet fileTools()}
        <FileTools {draft} bind:active={source.active} ondone={() => workbench?.focus()} />
      {/snippet}
      <Notices {draft} {linked} />
      <OpenFiles
        bind:this={opener}
        bind:failure
        onopen={(files) => (draft.replace(files, 'open'), startOver())}
        onsettle={() => workbench?.focus()}
      />
    </Workbench>
  {/snippet}
</Frame>

<style>
  .tools {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3rem 0.4rem;
    margin-left: auto;
  }
</style>
