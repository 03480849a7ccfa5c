<script lang="ts">
  import { shelf } from '#lib/progress/store.svelte.ts';
  import Section from '#lib/ui/Section.svelte';

  let isAsking = $state(false);
  let outcome = $state('');
  let opener: HTMLElement;

  function answer(erases: boolean): void {
    if (erases) shelf.erase();
    outcome = erases ? 'Everything is erased.' : '';
    isAsking = false;
    opener.focus();
  }
</script>

<Section id="erase" title="Erase">
  <p>On a shared computer, export your progress and then erase it.</p>
  <div class="actions">
    <button
      class="button"
      aria-expanded={isAsking}
      bind:this={opener}
      onclick={() => (isAsking = !isAsking)}
    >
      Erase my progress…
    </button>
  </div>
  {#if isAsking}
    <p class="alert" role="alert">
      This erases all your code, answers, earlier versions and settings for this course from this
      browser. Only an exported file can bring them back.
    </p>
    <div class="actions">
      <button class="button" onclick={() => answer(false)}>Keep it</button>
      <button class="button danger" onclick={() => answer(true)}>Erase everything</button>
    </div>
  {/if}
  <p role="status">{outcome}</p>
</Section>

<style>
  .danger {
    border-color: var(--danger);
    color: var(--danger);
  }
</style>
