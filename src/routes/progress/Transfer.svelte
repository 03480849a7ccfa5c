<script lang="ts">
  import { checkSize, EncodingError, LARGEST_PROGRESS_FILE } from '#lib/progress/envelope.ts';
  import { exportProgress } from '#lib/progress/export.ts';
  import { type Effect, effectOf, merge } from '#lib/progress/merge.ts';
  import { readProgressFile } from '#lib/progress/progress-file.ts';
  import { shelf } from '#lib/progress/store.svelte.ts';
  import type { Holdings } from '#lib/progress/work.ts';
  import { quote } from '#lib/text/input-error.ts';
  import EncodingChoice from '#lib/ui/EncodingChoice.svelte';
  import FileButton from '#lib/ui/FileButton.svelte';
  import Section from '#lib/ui/Section.svelte';
  import { KIND_LABELS, titleOf } from './labels.ts';
  import { holdsOwnCode } from './own-code.ts';

  const EFFECTS: [Effect, string][] = [
    ['added', 'New to this browser'],
    ['replaced', 'The file’s version will replace the one here'],
    ['outdone', 'The version here will stay'],
    ['same', 'The same in both'],
  ];

  let incoming = $state.raw<{ name: string; holdings: Holdings } | null>(null);
  let misread = $state.raw<{ file: File; bytes: Uint8Array } | null>(null);
  let outcome = $state('');
  let error = $state('');
  let status: HTMLElement;

  async function preview([file]: File[], encoding?: string): Promise<void> {
    [incoming, misread, outcome, error] = [null, null, '', ''];
    try {
      checkSize(file.size, LARGEST_PROGRESS_FILE);
      const holdings = readProgressFile(new Uint8Array(await file.arrayBuffer()), encoding);
      incoming = { name: file.name, holdings };
    } catch (fault) {
      if (fault instanceof EncodingError) return void (misread = { file, bytes: fault.bytes });
      error = `${quote(file.name)} was not imported, and nothing has changed. ${(fault as Error).message}`;
    }
  }

  function finish(accepted?: Holdings): void {
    if (accepted) merge(shelf, accepted, holdsOwnCode);
    outcome = accepted ? 'Imported.' : 'Nothing was imported.';
    incoming = misread = null;
    status.focus();
  }
</script>

<Section id="transfer" title="Export and import">
  <p>
    Export saves all your work as one file, as a backup or for another browser. Import merges such a
    file with what is here, and shows you the changes first.
  </p>
  <div class="actions">
    <button class="button" onclick={() => (outcome = exportProgress())}>Export progress</button>
    <FileButton label="Import progress" onpick={preview} />
  </div>
  {#if error}<p class="alert" role="alert">{error}</p>{/if}
  {#if misread}
    <EncodingChoice
      name={misread.file.name}
      bytes={misread.bytes}
      meanwhile="Nothing is imported yet."
      action="Read again"
      onchoose={(encoding) => preview([misread!.file], encoding)}
      oncancel={() => finish()}
    />
  {/if}
  {#if incoming}
    {const { name, holdings } = $derived(incoming)}
    <div class="preview stack well">
      <h3 tabindex="-1" {@attach (heading) => heading.focus()}>What {quote(name)} will change</h3>
      {#each EFFECTS as [effect, label] (effect)}
        {const pieces = $derived(
          holdings.work.filter((work) => effectOf(shelf, work, holdsOwnCode) === effect),
        )}
        {#if pieces.length > 0}
          <details open={effect !== 'same' && pieces.length <= 10}>
            <summary>{label}: {pieces.length}</summary>
            <ul>
              {#each pieces as piece (piece)}
                <li>{KIND_LABELS[piece.kind]}: {titleOf(piece.kind, piece.id)}</li>
              {/each}
            </ul>
          </details>
        {/if}
      {/each}
      <p class="aside">
        {holdings.work.length === 0
          ? 'The file holds no current work.'
          : 'Where two versions differ, your own code wins over a starter, then a finished one, then the newer. The other is kept under Earlier versions.'}
      </p>
      <div class="actions">
        <button class="button primary" onclick={() => finish(holdings)}>Merge</button>
        <button class="button" onclick={() => finish()}>Cancel</button>
      </div>
    </div>
  {/if}
  <p role="status" tabindex="-1" bind:this={status}>{outcome}</p>
</Section>

<style>
  .preview {
    padding: 0.9rem;
  }
</style>
