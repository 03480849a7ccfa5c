<!-- A project's place in a lesson: how far it has come, and the way into its workbench. -->
<script lang="ts">
  import { tick } from 'svelte';
  import { progress } from '#lib/progress/store.svelte.ts';
  import { isDone } from '#lib/progress/work.ts';
  import { Lazy } from '#lib/ui/lazy.svelte.ts';
  import LoadFailure from '#lib/ui/LoadFailure.svelte';
  import type { Project, ProjectHeading } from './project.ts';
  import { readNotes } from './saved.ts';

  const { heading, load }: { heading: ProjectHeading; load: () => Promise<Project> } = $props();

  const parts = new Lazy(() => Promise.all([import('./Workshop.svelte'), load()]));
  let isOpen = $state(false);
  let opener: HTMLElement | undefined = $state();

  const saved = $derived(progress.get('project', heading.id));
  const { reached } = $derived(readNotes(saved));

  function open(): void {
    isOpen = true;
    void parts.load();
  }

  async function close(): Promise<void> {
    isOpen = false;
    await tick();
    opener?.focus();
  }
</script>

{#if isOpen && parts.value}
  {const [{ default: Workshop }, project] = $derived(parts.value)}
  <div class="open"><Workshop {project} onclose={close} /></div>
{:else}
  <section class="book-box" aria-label="Project: {heading.title}">
    <p class="heading"><b>Project</b> {heading.title}</p>
    <ol>
      {#each heading.titles as title, at (at)}
        <li>
          {title ?? 'A change of requirements'}
          {#if at < reached}<small>passed at your last check</small>{/if}
        </li>
      {/each}
    </ol>
    <div class="bar">
      <button class="button primary" bind:this={opener} onclick={open}>
        {saved === undefined ? 'Start the project' : 'Open my project'}
      </button>
      <span aria-live="polite">
        {isOpen && !parts.failed ? 'Opening…' : isDone(saved) ? '✓ Done' : ''}
      </span>
    </div>
    <LoadFailure part={parts} what="The project" />
  </section>
{/if}

<style>
  /* Hours are spent here, among many files: it takes the whole window, and tabs may fill a row. */
  .open {
    --header-height: 0px;
    --tabs-width: auto;
  }

  section {
    max-width: var(--prose-width);
    margin-inline: auto;
  }

  ol {
    margin: 0;
    padding: 0.7rem 1rem 0.7rem 2.4rem;
    font: 1.0625rem/1.7 var(--serif);
  }

  small {
    margin-left: 0.4rem;
    color: var(--accent);
    font: 0.8125rem var(--sans);
    white-space: nowrap;
  }

  .bar {
    display: flex;
    align-items: center;
    gap: 0.8rem;
    padding: 0.6rem 1rem;
    border-top: 1px solid var(--rule);
  }

  @media print {
    .bar {
      display: none;
    }
  }
</style>
