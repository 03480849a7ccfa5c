<script lang="ts">
  import { fileName } from '#lib/trace/program.ts';
  import type { Draft } from './draft.ts';
  import type { LinkedCode } from './linked.svelte.ts';

  const { draft, linked }: { draft: Draft; linked: LinkedCode } = $props();
  const outdated = $derived(draft.outdatedPaths.map(fileName).join(', '));
</script>

{#if linked.failure}
  <p class="alert" role="alert">{linked.failure}</p>
{/if}
{#if draft.isUnreadable}
  <p class="alert" role="alert">
    Your saved edits are damaged, or from a newer version of Faceup. They stay in your progress
    file, and this is the original code.
  </p>
{/if}
{#if linked.files}
  <p class="notice">
    <span>This code came from a link, so read it before you run it. Your own is kept.</span>
    <button type="button" class="button" onclick={() => linked.leave()}>Back to my code</button>
  </p>
{/if}
{#if outdated}
  <p class="notice">
    The course has changed {outdated} since you edited it. This is your version. Reset shows the new one,
    and can be undone.
  </p>
{/if}

<style>
  .notice {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 0.3rem 1rem;
    margin: 0;
    padding: 0.4rem 0.7rem;
    background: var(--accent-wash);
    font: 0.8125rem/1.4 var(--sans);
  }
</style>
