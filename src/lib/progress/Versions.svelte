<!-- A button that lists whatever was replaced, to read it and bring it back. -->
<script lang="ts" generics="Item extends { readonly savedAt: number }">
  import { describeTime } from '#lib/ui/dates.ts';
  import Dialog from '#lib/ui/Dialog.svelte';

  interface Props {
    label?: string;
    /** Newest first. */
    versions: readonly Item[];
    textOf: (version: Item) => string;
    onpick: (version: Item) => void;
    ondiscard: (version: Item) => void;
  }

  const { label = 'Earlier versions', versions, textOf, onpick, ondiscard }: Props = $props();

  let isOpen = $state(false);

  function pick(version: Item, button: HTMLElement): void {
    // Closing gives the focus back to the button that opened it.
    button.closest('dialog')!.close();
    onpick(version);
  }

  function discard(version: Item, button: HTMLElement): void {
    button.closest('dialog')!.querySelector('button')!.focus();
    ondiscard(version);
  }
</script>

{#if versions.length > 0 || isOpen}
  <button type="button" class="button quiet" onclick={() => (isOpen = true)}>{label}</button>
{/if}
{#if isOpen}
  <Dialog title={label} onclose={() => (isOpen = false)}>
    <p>{versions.length > 0 ? 'Restoring one keeps what it replaces.' : 'There are none now.'}</p>
    {#each versions as version, index (index)}
      {const time = $derived(describeTime(version.savedAt))}
      <div role="group" aria-label="{index + 1} of {versions.length}, {time}">
        <div class="bar">
          <span>{time}</span>
          <button class="button" onclick={({ currentTarget }) => pick(version, currentTarget)}>
            Restore
          </button>
          <button
            class="button quiet"
            onclick={({ currentTarget }) => discard(version, currentTarget)}
          >
            Discard for good
          </button>
        </div>
        <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
        <pre tabindex="0">{textOf(version)}</pre>
      </div>
    {/each}
  </Dialog>
{/if}

<style>
  p {
    margin: 0;
    color: var(--muted);
    font: inherit;
  }

  .bar {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.3rem;
    margin: 0.9rem 0 0.3rem;
  }

  span {
    margin-right: auto;
  }

  pre {
    max-height: 14rem;
    margin: 0;
    padding: 0.5rem 0.7rem;
    overflow: auto;
    border-radius: var(--radius);
    background: var(--sunken);
    font-size: 0.75rem;
    tab-size: 2;
  }
</style>
