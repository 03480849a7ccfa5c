<!-- What the playground and "Edit this code" share: Run, Stop, Reset, the editor and its notices. -->
<script lang="ts">
  import { onDestroy, type Snippet } from 'svelte';
  import LazyEditor from '#lib/editor/LazyEditor.svelte';
  import DraftVersions from '#lib/progress/DraftVersions.svelte';
  import RetryAlert from '#lib/ui/RetryAlert.svelte';
  import type { Draft } from './draft.ts';
  import type { Launcher } from './launcher.svelte.ts';
  import type { LinkedCode } from './linked.svelte.ts';
  import Notices from './Notices.svelte';

  interface Props {
    draft: Draft;
    linked: LinkedCode;
    launcher: Launcher;
    label: string;
    active?: string;
    running: boolean;
    /** More buttons for the toolbar, and for the row of tabs. */
    tools?: Snippet;
    fileTools?: Snippet;
    /** Shown between the toolbar and the editor. */
    children?: Snippet;
    onrun: () => void;
    onstop: () => void;
  }

  let {
    draft,
    linked,
    launcher,
    label,
    active = $bindable(),
    running,
    tools,
    fileTools,
    children,
    onrun,
    onstop,
  }: Props = $props();

  const files = $derived(draft.files);
  const isBusy = $derived(running || launcher.isCompiling);
  let editor: LazyEditor | undefined = $state();

  export function focus(): void {
    editor?.focus();
  }

  function stop(): void {
    if (!isBusy) return;
    launcher.stop();
    onstop();
  }

  // A syntax error speaks of the text that it was found in.
  const text = $derived(JSON.stringify(files));
  $effect(() => {
    void text;
    launcher.failure = undefined;
  });

  onDestroy(() => launcher.stop());
</script>

<div class="workbench">
  <div class="tools">
    <button type="button" class="button primary" title="Ctrl+Enter" onclick={onrun}>Run</button>
    <button type="button" class="button" aria-disabled={!isBusy} onclick={stop}>Stop</button>
    <button
      type="button"
      class="button"
      aria-disabled={!draft.isEdited && !draft.undoable}
      onclick={() => (draft.undoable ? draft.undo() : draft.reset())}
    >
      {draft.undoable ? `Undo ${draft.undoable}` : 'Reset'}
    </button>
    <DraftVersions {draft} />
    <span class="state" aria-live="polite">{launcher.isCompiling ? 'Compiling…' : ''}</span>
    {@render tools?.()}
  </div>
  {@render children?.()}
  <Notices {draft} {linked} />
  {#if launcher.failure?.canRetry}
    <RetryAlert message={launcher.failure.message} onretry={onrun} />
  {:else if launcher.failure}
    <p class="alert" role="alert">{launcher.failure.message}</p>
  {/if}
  {#key draft.id}
    <LazyEditor
      bind:this={editor}
      bind:active
      {files}
      {label}
      {onrun}
      eager
      checked={launcher.hasStarted && !launcher.failure?.canRetry}
      edited={fileTools ? [] : draft.editedPaths}
      problem={launcher.failure?.place}
      actions={fileTools}
      onchange={(next) => draft.edit(next)}
    />
  {/key}
</div>

<style>
  .workbench {
    display: flex;
    flex: 1;
    flex-direction: column;
    height: 100%;
    min-width: 0;
    min-height: 0;
    background: var(--panel);
  }

  .tools {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.4rem;
    padding: 0.5rem 0.6rem;
    border-bottom: 1px solid var(--rule);
  }

  .state {
    flex: 1 1 0;
    min-width: 0;
    overflow: hidden;
    color: var(--muted);
    font-size: 0.8125rem;
  }
</style>
