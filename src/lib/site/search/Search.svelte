<script lang="ts">
  import { resolve } from '$app/paths';
  import type { Pathname } from '$app/types';
  import { counted } from '#lib/text/phrases.ts';
  import Dialog from '#lib/ui/Dialog.svelte';
  import { Lazy } from '#lib/ui/lazy.svelte.ts';
  import LoadFailure from '#lib/ui/LoadFailure.svelte';
  import { finder, type Marked } from './find.ts';

  const { onclose }: { onclose: () => void } = $props();

  const MOST = 20;
  const MOVES: Record<string, number> = { ArrowDown: 1, ArrowUp: -1 };

  const id = $props.id();
  const index = new Lazy(async () => finder((await import('virtual:course/search')).default));
  index.load();

  let query = $state('');
  let active = $state(0);
  let list: HTMLElement;

  const results = $derived(index.value?.(query, MOST) ?? []);
  const news = $derived.by(() => {
    if (!index.value) return index.failed ? '' : 'The index is on its way.';
    if (!query.trim())
      return 'Try “alias”, “takeTop”, or a word from a source, such as “kortbunke”.';
    if (results.length === 0) return `Nothing matches “${query.trim()}”. Try fewer words.`;
    if (results.length === MOST) return `The best ${MOST} results.`;
    return `${counted(results.length, 'result')}.`;
  });

  function onkeydown(event: KeyboardEvent): void {
    // Enter and the arrows also pick characters, for someone who is typing Chinese.
    if (event.isComposing || results.length === 0) return;
    if (event.key === 'Enter') (list.children[active] as HTMLElement).click();
    else if (event.key in MOVES) {
      active = (active + MOVES[event.key] + results.length) % results.length;
      list.children[active].scrollIntoView({ block: 'nearest' });
    } else return;
    event.preventDefault();
  }
</script>

{#snippet marked(pieces: Marked)}
  {#each pieces as piece, n (n)}{#if n % 2 === 1}<mark>{piece}</mark>{:else}{piece}{/if}{/each}
{/snippet}

<div class="search">
  <Dialog title="Search the course" {onclose}>
    <!-- svelte-ignore a11y_autofocus (the dialog is opened to type here) -->
    <input
      class="field"
      role="combobox"
      aria-label="Search for"
      aria-controls={id}
      aria-expanded={results.length > 0}
      aria-activedescendant={results.length > 0 ? `${id}-${active}` : undefined}
      autofocus
      autocomplete="off"
      autocapitalize="off"
      spellcheck="false"
      enterkeyhint="go"
      maxlength="200"
      bind:value={query}
      oninput={() => ([active, list.scrollTop] = [0, 0])}
      {onkeydown}
    />
    <p aria-live="polite">{news}</p>
    <LoadFailure part={index} what="The index" />
    <div {id} role="listbox" aria-label="Results" hidden={results.length === 0} bind:this={list}>
      {#each results as result, n (result.id)}
        <a
          id="{id}-{n}"
          role="option"
          aria-selected={n === active}
          href={resolve(result.id as Pathname)}
          onclick={({ currentTarget }) => currentTarget.closest('dialog')!.close()}
          onfocus={() => (active = n)}
        >
          <b>{@render marked(result.title)}</b>
          {#each result.foreign ?? [] as { tag, word } (tag)}<i lang={tag}>{word}</i>{/each}
          <small>{result.kind} · {result.within}</small>
          <span>{@render marked(result.excerpt)}</span>
        </a>
      {/each}
    </div>
  </Dialog>
</div>

<style>
  .search {
    display: contents;
  }

  .search :global(dialog) {
    width: min(44rem, 100vw - 1rem);
    max-width: none;
    margin-top: min(4rem, 4vw);
  }

  input {
    width: 100%;
    padding: 0.55rem 0.8rem;
    font-size: 1rem;
  }

  p {
    margin: 0.5rem 0 0;
    color: var(--muted);
    font-size: 0.8125rem;
    overflow-wrap: anywhere;
  }

  [role='listbox'] {
    max-height: min(34rem, 100dvh - 15rem);
    margin: 0.5rem -0.5rem 0;
    overflow-y: auto;
  }

  a {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0 0.6rem;
    padding: 0.5rem 0.6rem;
    border-left: 3px solid transparent;
    outline-offset: -2px;
    color: var(--muted);
    text-decoration: none;
  }

  a:is(:hover, [aria-selected='true']) {
    background: var(--accent-wash);
  }

  a[aria-selected='true'] {
    border-color: var(--accent);
  }

  b {
    color: var(--ink);
    font: 600 1.0625rem var(--serif);
  }

  i {
    font-style: normal;
  }

  small {
    margin-left: auto;
    font-size: 0.75rem;
  }

  span {
    width: 100%;
    overflow-wrap: anywhere;
  }

  mark {
    background: var(--now-wash);
    color: var(--ink);
    font-weight: 600;
  }
</style>
