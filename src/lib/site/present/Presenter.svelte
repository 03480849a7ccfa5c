<!-- Turns the chapter on the page into slides, for as long as it is mounted. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { replaceState } from '$app/navigation';
  import { resolve } from '$app/paths';
  import { page } from '$app/state';
  import { type Command, commandFor } from './keys.ts';
  import { Show } from './show.svelte.ts';
  import { captionOf, dissolveScenes } from './stops.ts';
  import './slides.css';

  interface Props {
    article: HTMLElement;
    next?: { slug: string; title: string };
  }

  const { article, next }: Props = $props();

  const show = untrack(() => new Show(article));
  let stepsProgram = $state(false);

  const isDebugger = $derived(Boolean(show.stop?.elements[0].id.startsWith('debugger-')));
  const caption = $derived(show.stop ? captionOf(show.stop) : []);
  const isLast = $derived(show.index === show.stops.length - 1);
  const anchor = $derived(show.stop?.heading.id ? `#${show.stop.heading.id}` : '');

  const COMMANDS: Record<Command, () => void> = {
    next: () => show.move(1),
    previous: () => show.move(-1),
    first: () => show.goTo(0),
    last: () => show.goTo(show.stops.length - 1),
    switch: () => (stepsProgram = !stepsProgram),
    leave: () => location.replace(location.pathname + anchor),
  };

  onMount(() => {
    document.documentElement.dataset.present = '';
    article.tabIndex = 0;
    dissolveScenes(article);
    show.measure();
    openAnchor();
    document.fonts.ready.then(() => show.measure());
    // Slides rearrange the page, so leaving them always loads a new one.
    document.body.dataset.sveltekitReload = '';
    return () => location.reload();
  });

  // So that a reload stays in this section.
  $effect(() => {
    if (!show.stops.length) return;
    const address = location.pathname + location.search + anchor;
    // eslint-disable-next-line svelte/no-navigation-without-resolve -- it is this very page
    untrack(() => replaceState(address, page.state));
  });

  function openAnchor(hash = location.hash): void {
    const ids = [...article.querySelectorAll('[id]')];
    show.open(ids.find(({ id }) => `#${encodeURIComponent(id)}` === hash) ?? null);
  }

  function onkeydowncapture(event: KeyboardEvent): void {
    const inner = article.querySelector<HTMLElement>('[data-shown] .debugger');
    if (!event.isTrusted) return;
    const command = commandFor(event, Boolean(inner));
    // A debugger that came after its slide did has not had the focus.
    const isUnaimed = !command && event.target === article && event.key !== 'Tab';
    const isStepping = stepsProgram && command && event.key.startsWith('Page');
    const isTaken = (isUnaimed || isStepping) && inner && offer(inner, event);
    if (!isTaken && !command) return;
    event.preventDefault();
    event.stopPropagation();
    if (!isTaken) COMMANDS[command!]();
  }

  /** Whether the debugger had a use for the key. */
  function offer(inner: HTMLElement, event: KeyboardEvent): boolean {
    const { key, shiftKey, ctrlKey, metaKey, altKey } = event;
    const held = { shiftKey, ctrlKey, metaKey, altKey };
    const copy = new KeyboardEvent('keydown', { key, ...held, bubbles: true, cancelable: true });
    return !inner.dispatchEvent(copy);
  }

  function onclickcapture(event: MouseEvent): void {
    const link = (event.target as Element).closest('a');
    if (!(link instanceof HTMLAnchorElement) || !article.contains(link)) return;
    if (link.dataset.moment) return show.visit(link);
    if (link.pathname === location.pathname) {
      event.preventDefault();
      openAnchor(link.hash);
    } else if (link.origin === location.origin && /\/(lessons|debug)\//.test(link.pathname)) {
      // Another chapter would otherwise come up small, with the lecturer's own answers in it.
      link.search += link.search.includes('present=1') ? '' : `${link.search && '&'}present=1`;
    }
  }
</script>

<svelte:window
  {onkeydowncapture}
  {onclickcapture}
  onresize={() => show.measure()}
  onhashchange={() => openAnchor()}
/>

<nav aria-label="Slides">
  <p class={{ moment: show.stop?.link }} aria-live="polite">
    {caption[0]}<mark>{caption[1]}</mark>{caption[2]}
  </p>
  {#if isDebugger}
    <label title="Switch with the full stop key">
      <input type="checkbox" bind:checked={stepsProgram} /> Clicker steps the program
    </label>
  {/if}
  {#if isLast && next}
    <a class="button primary" href={resolve(`/lessons/${next.slug}/?present=1`)}>
      Next: {next.title}
    </a>
  {/if}
  <button class="button" aria-label="Previous slide" onclick={COMMANDS.previous}>‹</button>
  <span>{show.index + 1} / {show.stops.length}</span>
  <button class="button" aria-label="Next slide" onclick={COMMANDS.next}>›</button>
  <button class="button quiet" aria-keyshortcuts="Escape" onclick={COMMANDS.leave}>Leave</button>
</nav>

<style>
  nav {
    position: fixed;
    inset: auto 0 0;
    display: flex;
    align-items: center;
    gap: 8px;
    height: var(--bar-height);
    padding: 0 16px;
    border-top: 1px solid var(--rule);
    background: var(--page);
    color: var(--muted);
    font-size: 14px;
    white-space: nowrap;
  }

  p {
    flex: 1;
    max-height: 2.4em;
    margin: 0;
    overflow: hidden;
    font: 20px/1.2 var(--serif);
    white-space: normal;
  }

  .moment {
    color: var(--ink);
  }

  mark {
    background: var(--now-wash);
    color: inherit;
    font-weight: 600;
  }

  label {
    display: flex;
    align-items: center;
    gap: 4px;
    width: 8.5em;
    line-height: 1.2;
    white-space: normal;
    accent-color: var(--accent);
  }

  span {
    font-variant-numeric: tabular-nums;
  }

  nav .button {
    min-width: 34px;
    min-height: 34px;
    padding: 0 10px;
    border-radius: 8px;
    font-size: 14px;
  }

  @media print {
    nav {
      display: none;
    }
  }
</style>
