<script lang="ts">
  import { onMount } from 'svelte';
  import { resolve } from '$app/paths';
  import { Keeper, type Phase } from '#lib/site/offline/keeper.svelte.ts';
  import { sizeOf } from '#lib/site/offline/release.ts';
  import Section from '#lib/ui/Section.svelte';
  import ToolPage from '#lib/ui/ToolPage.svelte';

  const NEWS: Record<Phase, string> = {
    looking: 'Looking for a saved copy. This needs JavaScript.',
    impossible:
      'The course cannot be kept here. That needs an https address, and a browser that lets the site store data.',
    off: 'The course is not kept in this browser.',
    saving: 'Saving the course. Leave this page open until it is done.',
    kept: '✓ The course is kept in this browser, and works without a network.',
    updating: 'Saving a new release. The one that you have works in the meantime.',
  };

  let keeper: Keeper | undefined = $state();
  onMount(() => {
    keeper = new Keeper(new URL(resolve('/'), location.href));
    keeper.look();
  });

  const phase = $derived(keeper?.phase ?? 'looking');
  const size = $derived(keeper?.release ? sizeOf(keeper.release) : 0);
  const action = $derived.by(() => {
    if (phase === 'off') return { label: 'Keep offline', run: () => keeper!.keep() };
    if (phase === 'saving') return { label: 'Stop', run: () => keeper!.stop() };
    return { label: 'Remove the offline copy', run: () => keeper!.forget() };
  });

  const megabytes = (bytes: number): string => `${(bytes / 1e6).toFixed(1)} MB`;
</script>

<ToolPage title="Keep offline" width="var(--prose-width)">
  <p>
    Save the whole course in this browser: every chapter, debugger and exercise, the editor and the
    search. It then opens at its usual address on a train, or in a lecture hall with no network.
  </p>
  <Section title="In this browser" id="here">
    <p role="status">{NEWS[phase]}</p>
    {#if keeper?.problem}<p class="alert" role="alert">{keeper.problem}</p>{/if}
    {#if keeper && phase !== 'looking' && phase !== 'impossible'}
      <div class="actions">
        <button class={['button', { primary: phase === 'off' }]} onclick={action.run}>
          {action.label}
        </button>
        {#if phase === 'saving' && size > 0}
          <progress aria-label="Saved so far" max={size} value={keeper.savedBytes}></progress>
          <span class="aside">{megabytes(keeper.savedBytes)} of {megabytes(size)}</span>
        {:else if keeper.release}
          <span class="aside">{megabytes(size)} · release {keeper.release.id}</span>
        {/if}
      </div>
    {/if}
  </Section>
  <p>
    When you are online, a new release is saved in the background, and the next page that you open
    comes from it. Your answers are stored apart from the copy, so neither a new release nor
    removing the copy touches them.
  </p>
</ToolPage>

<style>
  progress {
    flex: 1;
  }

  span {
    font-variant-numeric: tabular-nums;
  }
</style>
