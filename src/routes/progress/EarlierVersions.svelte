<script lang="ts">
  import Code from '#lib/editor/Code.svelte';
  import { shelf } from '#lib/progress/store.svelte.ts';
  import { discard, holdingsOf, restore, type Work } from '#lib/progress/work.ts';
  import { describeTime } from '#lib/ui/dates.ts';
  import Section from '#lib/ui/Section.svelte';
  import { excerptOf, KIND_LABELS, titleOf } from './labels.ts';

  const { earlier, unreadable } = $derived(holdingsOf(shelf));
  let outcome = $state('');
  let status: HTMLElement;

  function settle(work: Work, action: typeof restore, verb: string): void {
    action(shelf, work);
    outcome = `${verb} that version of ${titleOf(work.kind, work.id)}.`;
    status.focus();
  }
</script>

<Section id="earlier" title="Earlier versions">
  <p>
    When a reset, an import or another tab replaces some of your work, the other version is kept
    here. Restoring one keeps the version it replaces.
  </p>
  {#if earlier.length + unreadable.length === 0}<p class="aside">There are none now.</p>{/if}
  {#each earlier as work (JSON.stringify(work))}
    <details>
      <summary>
        {KIND_LABELS[work.kind]}: {titleOf(work.kind, work.id)}
        <span class="aside">{describeTime(work.savedAt)}</span>
      </summary>
      <div class="stack">
        <div class="well"><Code text={excerptOf(work.value)} /></div>
        <div class="actions">
          <button class="button" onclick={() => settle(work, restore, 'Restored')}>Restore</button>
          <button class="button" onclick={() => settle(work, discard, 'Discarded')}>
            Discard for good
          </button>
        </div>
      </div>
    </details>
  {/each}
  {#each unreadable as each (each)}
    <details>
      <summary>
        {each.name} <span class="aside">Damaged, or saved by a newer Faceup</span>
      </summary>
      <div class="well"><Code text={each.text} /></div>
    </details>
  {/each}
  <p role="status" tabindex="-1" bind:this={status}>{outcome}</p>
</Section>
