<!-- The editor as the source pane. -->
<script lang="ts">
  import { type Snippet, untrack } from 'svelte';
  import type { Session } from '#lib/debugger/state/session.svelte.ts';
  import type { View } from '#lib/debugger/state/view.svelte.ts';
  import LazyEditor from '#lib/editor/LazyEditor.svelte';
  import type { Files } from '#lib/editor/prepared.ts';
  import type { Place } from '#lib/trace/compile/compile-error.ts';
  import Deferred from '#lib/ui/Deferred.svelte';
  import Enlarge from './Enlarge.svelte';
  import type { Launcher, Project } from './launcher.svelte.ts';
  import type { SourceMarks } from './source-marks.svelte.ts';

  interface Props {
    session: Session;
    view: View;
    project: Project;
    launcher: Launcher;
    source: SourceMarks;
    label: string;
    support?: Files;
    edited?: readonly string[];
    problem?: Place | null;
    fileTools?: Snippet;
    isEnlarged: boolean;
    onrun: () => void;
  }

  let {
    session,
    view,
    project,
    launcher,
    source,
    label,
    support,
    edited,
    problem,
    fileTools,
    isEnlarged = $bindable(),
    onrun,
  }: Props = $props();

  let editor: LazyEditor;
  const { tools } = $derived(session);

  export function focus(): void {
    editor.focus();
  }

  // The editor follows a step, but not a new run of what is being typed: that would take the text away.
  let followed = untrack(() => (source.active ? tools?.cursor.run.exhibit : undefined));
  let isFirst = !!followed;
  $effect(() => {
    if (!tools) return;
    const { run, step, depth, visiting } = tools.cursor;
    void [step, depth, visiting];
    untrack(() => {
      const isEdit = run.exhibit !== followed && launcher.isQuiet;
      const active = source.active;
      if (!isEdit) source.showRunningLine();
      if (isFirst) source.active = active;
      [followed, isFirst] = [run.exhibit, false];
    });
  });
</script>

<div class="source" role="tabpanel" aria-label="Source">
  <LazyEditor
    bind:this={editor}
    bind:active={source.active}
    files={project.files}
    locked={source.locked}
    marks={source.marks}
    {...{ label, support, edited, onrun }}
    eager
    checked={launcher.hasStarted && !launcher.failure?.canRetry}
    problem={problem ?? (launcher.isQuiet ? null : launcher.failure?.place)}
    onchange={(next) => project.edit(next)}
  >
    {#snippet actions()}
      <div class="tools">
        {@render fileTools?.()}
        {#if tools}
          <button
            class="button quiet"
            aria-pressed={view.showsParts}
            onclick={() => (view.showsParts = !view.showsParts)}
          >
            Part by part
          </button>
        {/if}
        <Enlarge what="Source" bind:isOn={isEnlarged} />
      </div>
    {/snippet}
  </LazyEditor>
  {#if tools && view.showsParts}
    <div class="parts">
      <Deferred load={() => import('#lib/debugger/panes/source/Parts.svelte')} what="Part by part">
        {#snippet children(Parts)}<Parts {tools} />{/snippet}
      </Deferred>
    </div>
  {/if}
</div>

<style>
  .source {
    --editor-max-height: none;

    container: source / size;
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
  }

  .tools {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    margin-left: auto;
    padding-right: 0.3rem;
  }

  /* They then fit beside one file's tab. */
  @container source (width < 27rem) {
    .tools :global(.button) {
      padding-inline: 0.4rem;
    }
  }

  .button[aria-pressed='true'] {
    background: var(--accent-wash);
    color: var(--accent);
  }

  .parts {
    display: grid;
    flex: 0 0 45%;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    min-height: 0;
  }
</style>
