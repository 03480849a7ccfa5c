<!-- Takes the panes' place after "Edit this code". -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Room } from '#lib/debugger/arrangement.ts';
  import type { Exhibit } from '#lib/debugger/exhibit.ts';
  import type { Session } from '#lib/debugger/state/session.svelte.ts';
  import type { View } from '#lib/debugger/state/view.svelte.ts';
  import { Launcher, type Project } from '#lib/debugger/workbench/launcher.svelte.ts';
  import { SourceMarks } from '#lib/debugger/workbench/source-marks.svelte.ts';
  import Workbench from '#lib/debugger/workbench/Workbench.svelte';
  import { prepareProgram } from '#lib/editor/client.ts';
  import { applied, Draft } from './draft.ts';
  import DraftTools from './DraftTools.svelte';
  import { editedExhibit, filesOf } from './edited-exhibit.ts';
  import { changedFiles } from './files.ts';
  import { LinkedCode } from './linked.svelte.ts';
  import Notices from './Notices.svelte';

  interface Props {
    session: Session;
    view: View;
    room: Room;
    original: Exhibit;
    /** Keys the saved edits. */
    id: string;
    onclose: () => void;
  }

  const { session, view, room, original, id, onclose }: Props = $props();

  const linked = new LinkedCode();
  const courseFiles = $derived(filesOf(original.program));
  const draft = $derived(
    linked.files
      ? new Draft(linked.draftId(id), applied(courseFiles, linked.files, 'changes'), 'changes')
      : new Draft(id, courseFiles, 'changes'),
  );
  /** The step and the inputs in a link are those of its code. */
  const asLinked = untrack(() => session.setAside ?? session.wish);

  const project: Project = {
    get files() {
      return draft.files;
    },
    edit: (files) => draft.edit(files),
    async prepare(files, signal) {
      if (Object.keys(changedFiles(courseFiles, files)).length === 0) return { ...original };
      return editedExhibit(original, await prepareProgram(original.program.entry, files, signal));
    },
    opening: () =>
      linked.files && !draft.isEdited
        ? { values: asLinked?.values, opening: asLinked?.opening }
        : {},
  };
  const launcher = untrack(() => new Launcher(session, project));
  const source = untrack(() => new SourceMarks(session, () => draft.files));

  $effect(() => void linked.open(view.fragment ?? ''));

  $effect.pre(() => {
    void draft;
    untrack(() => {
      // A link opens at the first file that it changes, so that it is read before it is run.
      source.active =
        Object.keys(linked.files ?? {})[0] ?? (view.editedFile || original.program.entry);
      const onShow = filesOf((session.wish?.exhibit ?? original).program);
      const isOnShow = Object.entries(onShow).every(([path, text]) => draft.files[path] === text);
      if (isOnShow) launcher.launched = JSON.stringify(draft.files);
      else launcher.hold();
    });
  });

  // The figure's own pictures are the ones that its lesson speaks of.
  for (const pane of untrack(() => view.chosen?.toReversed() ?? []))
    untrack(() => view.pickTab(pane));
</script>

<Workbench
  {session}
  {view}
  {room}
  {project}
  {launcher}
  {source}
  label="Code"
  id={draft.id}
  edited={draft.editedPaths}
>
  {#snippet tools()}
    <DraftTools {draft} />
    <button type="button" class="button close" onclick={onclose}>Close editor</button>
  {/snippet}
  <Notices {draft} {linked} />
</Workbench>

<style>
  .close {
    margin-left: auto;
  }
</style>
