<!-- Takes the Source pane's place after "Edit this code". -->
<script lang="ts">
  import type { Exhibit } from '#lib/debugger/exhibit.ts';
  import { applied, Draft } from './draft.ts';
  import { editedExhibit, filesOf } from './edited-exhibit.ts';
  import { changedFiles } from './files.ts';
  import { Launcher } from './launcher.svelte.ts';
  import { LinkedCode } from './linked.svelte.ts';
  import Workbench from './Workbench.svelte';

  interface Props {
    original: Exhibit;
    /** Keys the saved edits. */
    id: string;
    /** The path to open. */
    file: string;
    /** A `#code=…` link. */
    fragment?: string;
    running: boolean;
    onrun: (exhibit: Exhibit, isAsLinked?: boolean) => void;
    onfail: () => void;
    onstop: () => void;
    onclose: () => void;
  }

  const {
    original,
    id,
    file,
    fragment = '',
    running,
    onrun,
    onfail,
    onstop,
    onclose,
  }: Props = $props();

  const linked = new LinkedCode();
  const launcher = new Launcher();
  const courseFiles = $derived(filesOf(original.program));
  const draft = $derived(
    linked.files
      ? new Draft(linked.draftId(id), applied(courseFiles, linked.files, 'changes'), 'changes')
      : new Draft(id, courseFiles, 'changes'),
  );
  // A link opens at the first file that it changes, so that it is read before it is run.
  let active = $derived(Object.keys(linked.files ?? {})[0] ?? file);

  $effect(() => void linked.open(fragment));

  async function run(): Promise<void> {
    const edits = changedFiles(courseFiles, draft.files);
    if (Object.keys(edits).length === 0) {
      launcher.stop();
      return onrun({ ...original });
    }
    const prepared = await launcher.prepare(original.program.entry, draft.files);
    if (prepared) onrun(editedExhibit(original, prepared), !!linked.files && !draft.isEdited);
    else if (launcher.failure) onfail();
  }
</script>

<div class="pane">
  <Workbench {draft} {linked} {launcher} {running} {onstop} label="Code" bind:active onrun={run}>
    {#snippet tools()}
      <button type="button" class="button" onclick={onclose}>Close editor</button>
    {/snippet}
  </Workbench>
</div>

<style>
  .pane {
    --editor-max-height: none;

    display: flex;
    flex: 1;
    height: 100%;
    min-width: 0;
    min-height: 0;
  }
</style>
