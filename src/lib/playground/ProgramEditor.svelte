<!-- The playground's upper half: a choice of examples, the editor, and ways in and out for code. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { Draft } from '#lib/debugger/editing/draft.ts';
  import { Launcher } from '#lib/debugger/editing/launcher.svelte.ts';
  import { writeLink } from '#lib/debugger/editing/code-link.ts';
  import { LinkedCode } from '#lib/debugger/editing/linked.svelte.ts';
  import Workbench from '#lib/debugger/editing/Workbench.svelte';
  import type { Prepared } from '#lib/editor/prepared.ts';
  import { progress } from '#lib/progress/store.svelte.ts';
  import EncodingChoice from '#lib/ui/EncodingChoice.svelte';
  import Share from '#lib/ui/Share.svelte';
  import type { Example } from './example.ts';
  import FileTools from './FileTools.svelte';
  import { MisreadFile, openFiles } from './open-files.ts';

  interface Props {
    examples: readonly Example[];
    running: boolean;
    /** Opens the run on show as it is now. */
    query: string;
    /** Gets each program to run, and nothing when another program is opened. */
    onrun: (program: Prepared | undefined, isAsLinked?: boolean) => void;
    onfail: () => void;
    onstop: () => void;
  }

  const { examples, running, query, onrun, onfail, onstop }: Props = $props();

  const ID = 'playground';
  const linked = new LinkedCode();
  const launcher = new Launcher();
  let chosen = $state(progress.get('setting', ID));
  const example = $derived(examples.find(({ name }) => name === chosen) ?? examples[0]);
  const draft = $derived(
    linked.files
      ? new Draft(linked.draftId(ID), linked.files, 'everything')
      : new Draft(`${ID}/${example.name}`, example.files, 'everything'),
  );

  let workbench: Workbench;
  let picker: HTMLInputElement | undefined = $state();
  let active: string | undefined = $state();
  /** The text of the files that last ran. A step means nothing in any other. */
  let ran = '';
  // It speaks of the present text, so an edit clears it.
  let failure = $derived((void draft.files, ''));
  /** Files that are not opened until one's encoding is named, so that nothing garbled is saved. */
  let waiting: { fault: MisreadFile; resume(encoding: string): Promise<void> } | undefined =
    $state.raw();

  onMount(() => void linked.open(location.hash));

  $effect(() => {
    void draft;
    return () => {
      active = undefined;
      launcher.stop();
      onrun(undefined);
    };
  });

  function choose(name: string): void {
    linked.leave();
    progress.set('setting', ID, (chosen = name));
  }

  async function run(): Promise<void> {
    const { files, isEdited } = draft;
    const prepared = await launcher.prepare(Object.keys(files)[0], files);
    if (prepared) {
      ran = JSON.stringify(files);
      onrun(prepared, !!linked.files && !isEdited);
    } else if (launcher.failure) onfail();
  }

  async function link(): Promise<string> {
    const isOnShow = !running && ran === JSON.stringify(draft.files);
    return (
      location.origin + location.pathname + (isOnShow ? query : '') + (await writeLink(draft.files))
    );
  }

  async function open(input: HTMLInputElement): Promise<void> {
    const picked = [...(input.files ?? [])];
    input.value = '';
    if (picked.length === 0) return;
    await take(picked, []);
  }

  async function take(picked: File[], named: [File, string][]): Promise<void> {
    [waiting, failure] = [undefined, ''];
    try {
      draft.replace(await openFiles(picked, new Map(named)), 'open');
      active = undefined;
    } catch (fault) {
      if (!(fault instanceof MisreadFile)) throw fault;
      waiting = { fault, resume: (encoding) => take(picked, [...named, [fault.file, encoding]]) };
    }
  }

  function settle(encoding?: string): void {
    if (encoding) waiting?.resume(encoding).catch(report);
    waiting = undefined;
    workbench.focus();
  }

  const report = ({ message }: Error): string => (failure = message);
</script>

<svelte:window onhashchange={() => linked.open(location.hash)} />

<Workbench
  bind:this={workbench}
  bind:active
  {draft}
  {linked}
  {launcher}
  {running}
  {onstop}
  label="Program"
  onrun={run}
>
  {#snippet tools()}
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
      <button type="button" class="button" onclick={() => picker?.click()}>Open files</button>
      <Share url={link} title="this program" quiet={false} />
      <input
        bind:this={picker}
        type="file"
        accept=".ts,.js,.mts,.mjs,.cts,.cjs,.json"
        multiple
        hidden
        onchange={({ currentTarget }) => open(currentTarget).catch(report)}
      />
    </div>
  {/snippet}
  {#snippet fileTools()}
    <FileTools {draft} bind:active ondone={() => workbench.focus()} />
  {/snippet}
  {#if waiting}
    <EncodingChoice
      name={waiting.fault.file.name}
      bytes={waiting.fault.bytes}
      meanwhile="It is not opened yet."
      action="Open"
      onchoose={settle}
      oncancel={() => settle()}
    />
  {/if}
  {#if failure}<p class="alert" role="alert">{failure}</p>{/if}
</Workbench>

<style>
  .tools {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4rem;
  }
</style>
