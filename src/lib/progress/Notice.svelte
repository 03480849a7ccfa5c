<!-- Every page has this, so what writes the file is fetched only once there is trouble. -->
<script lang="ts">
  import { resolve } from '$app/paths';
  import { isAuthored } from './entry.ts';
  import { persistence } from './persistence.svelte.ts';
  import type { Trouble } from './shelf.ts';
  import { progress, shelf } from './store.svelte.ts';

  const LEAVING = 'Save a file before you leave, and import it on the progress page.';
  const MESSAGES: Record<Trouble, string> = {
    blocked: `This browser blocks storage here, so your work lasts only while this page is open. ${LEAVING}`,
    full: `This browser’s storage is full, so your latest work lasts only while this page is open. ${LEAVING} You can make room there too.`,
    newer:
      'A newer Faceup saved some of your work, and this page leaves it untouched. Reload to get the newer course. If you have redone that work here, save a file first.',
    corrupt: 'Some saved work could not be read. Its text is kept on the progress page.',
    'two-tabs': 'You also changed this in another tab. That version is kept on the progress page.',
  };

  const DAY = 24 * 60 * 60 * 1000;

  let outcome = $state('');
  const remindedAt = $derived(Number(progress.get('setting', 'backup-reminder')) || 0);
  const reminds = $derived(persistence.isAtRisk && Math.abs(Date.now() - remindedAt) > DAY);

  function dismiss(): void {
    if (reminds) progress.set('setting', 'backup-reminder', Date.now());
    shelf.troubles.clear();
    outcome = '';
  }

  function warnOfLoss(event: BeforeUnloadEvent): void {
    if ([...shelf.unsaved].some(isAuthored)) event.preventDefault();
  }
</script>

<svelte:window onbeforeunload={warnOfLoss} />

{#if shelf.troubles.size > 0 || reminds}
  <aside aria-label="Your saved work">
    {#each shelf.troubles as trouble (trouble)}
      <p class="alert" role="alert">{MESSAGES[trouble]}</p>
    {/each}
    {#if reminds}
      <p class="alert" aria-live="polite">
        This browser erases your work after seven days without a visit, or sooner inside another
        site. Save a file as a backup.
      </p>
    {/if}
    <div>
      {#await import('./export.ts') then { exportProgress }}
        <button class="button" onclick={() => (outcome = exportProgress())}>Save a file</button>
      {:catch}
        <span>Saving a file did not load, so copy your code by hand.</span>
      {/await}
      <a class="button" href={resolve('/progress/')}>Your progress</a>
      <button class="button quiet" onclick={dismiss}>Dismiss</button>
      <span aria-live="polite">{outcome}</span>
    </div>
  </aside>
{/if}

<style>
  aside {
    position: fixed;
    z-index: 100;
    right: 0.75rem;
    bottom: 0.75rem;
    width: min(26rem, 100vw - 1.5rem);
    max-height: 70vh;
    overflow: auto;
    border: 1px solid var(--edge);
    border-radius: var(--radius);
    background: var(--panel);
    box-shadow: 0 0.25rem 1rem #0003;
  }

  div {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.5rem;
    padding: 0.6rem 0.9rem;
    font-size: 0.8125rem;
  }

  @media print {
    aside {
      display: none;
    }
  }
</style>
