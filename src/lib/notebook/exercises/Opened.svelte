<!-- A run of the learner's code in the debugger. It takes the focus, and gives it back when closed. -->
<script lang="ts">
  import LazyDebugger from '#lib/debugger/LazyDebugger.svelte';
  import type { OpenedRun } from './failure.ts';

  const {
    exhibit,
    values,
    step,
    label,
    back = 'Back to my code',
    onclose,
  }: OpenedRun & { label: string; back?: string; onclose: () => void } = $props();

  let opener: Element | null = null;

  function enter(element: HTMLElement): void {
    opener = document.activeElement;
    element.focus({ preventScroll: true });
    element.scrollIntoView({ block: 'start', behavior: 'smooth' });
  }

  function close(): void {
    if (opener instanceof HTMLElement) opener.focus();
    onclose();
  }
</script>

<div class="head" tabindex="-1" {@attach enter}>
  <b>{label}</b>
  <button class="button" onclick={close}>{back}</button>
</div>
<LazyDebugger load={async () => exhibit} {values} {step} {label} />

<style>
  .head {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 1rem;
    margin: 1rem 0 0.5rem;
    outline: none;
    font: 0.875rem/1.4 var(--sans);
    scroll-margin-top: calc(var(--header-height, 0px) + 0.5rem);
  }
</style>
