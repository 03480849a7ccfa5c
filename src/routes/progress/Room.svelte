<script lang="ts">
  import Code from '#lib/editor/Code.svelte';
  import { isAuthored } from '#lib/progress/entry.ts';
  import { persistence } from '#lib/progress/persistence.svelte.ts';
  import { shelf } from '#lib/progress/store.svelte.ts';
  import { discard, holdingsOf, nameOf, type Work } from '#lib/progress/work.ts';
  import Section from '#lib/ui/Section.svelte';
  import { excerptOf, KIND_LABELS, sizeOf, titleOf } from './labels.ts';

  const MOST_LISTED = 10;

  let isOpen = $state(false);
  let outcome = $state('');
  let status: HTMLElement;

  const largest = $derived.by(() => {
    const { work, earlier } = holdingsOf(shelf);
    return [...work, ...earlier]
      .filter((piece) => isAuthored(nameOf(piece)))
      .map((piece) => ({ piece, isEarlier: earlier.includes(piece), text: JSON.stringify(piece) }))
      .sort((a, b) => b.text.length - a.text.length)
      .slice(0, MOST_LISTED);
  });

  $effect(() => void persistence.check());

  function remove(piece: Work, isEarlier: boolean): void {
    if (isEarlier) discard(shelf, piece);
    else shelf.put(nameOf(piece), undefined);
    outcome = `Discarded ${titleOf(piece.kind, piece.id)}.`;
    status.focus();
  }
</script>

<Section id="storage" title="Storage">
  <p>
    {persistence.isGranted
      ? 'This browser has agreed to keep your work until you erase it.'
      : 'This browser may erase your work: any may when the disk is full, and Safari does after seven days without a visit.'}
    Export it now and then, as a backup. If storage is full, export and then discard something large.
  </p>
  <div class="actions">
    <button class="button" aria-expanded={isOpen} onclick={() => (isOpen = !isOpen)}>
      Make room…
    </button>
  </div>
  {#if isOpen}
    {#each largest as { piece, isEarlier, text } (isEarlier + text)}
      <details>
        <summary>
          {KIND_LABELS[piece.kind]}: {titleOf(piece.kind, piece.id)}
          <span class="aside">{sizeOf(text)}{isEarlier ? ', an earlier version' : ''}</span>
        </summary>
        <div class="stack">
          <div class="actions">
            <button class="button" onclick={() => remove(piece, isEarlier)}>
              Discard for good
            </button>
          </div>
          <div class="well"><Code text={excerptOf(piece.value)} /></div>
        </div>
      </details>
    {:else}
      <p class="aside">No work is saved.</p>
    {/each}
  {/if}
  <p role="status" tabindex="-1" bind:this={status}>{outcome}</p>
</Section>
