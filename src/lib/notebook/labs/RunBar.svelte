<script lang="ts">
  interface Props {
    /** The button's name while nothing runs. */
    action: string;
    running: boolean;
    /** From 0 to 1. */
    progress: number;
    status: string;
    onrun: () => void;
    oncancel: () => void;
    /** Nothing has been run yet, so a clicker may press the button. */
    isFresh?: boolean;
    /** Given, there is a button that forgets the run. */
    onclear?: () => void;
  }

  const { action, running, progress, status, onrun, oncancel, isFresh, onclear }: Props = $props();

  function onclick(event: Event): void {
    event.preventDefault();
    if (running) oncancel();
    else onrun();
  }
</script>

<div class="bar" data-answer={onclear && true}>
  <!-- One button, so that the focus stays on it. In a form, Enter presses it. -->
  <button class={['button', { primary: !running }]} {onclick} data-reveal={isFresh || undefined}>
    {running ? 'Cancel' : action}
  </button>
  {#if onclear}<button class="button" onclick={onclear} data-conceal>Clear</button>{/if}
  <progress aria-label="Progress" value={Math.min(progress, 1)}></progress>
  <span role="status">{status}</span>
</div>

<style>
  .bar {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.5rem 0.9rem;
  }

  button {
    min-width: 7rem;
  }

  progress {
    flex: 0 1 9rem;
    width: 0;
    height: 0.375rem;
    overflow: hidden;
    border: 0;
    border-radius: 1rem;
    background: var(--rule);
    appearance: none;
  }

  progress::-webkit-progress-bar {
    background: none;
  }

  progress::-webkit-progress-value {
    background: var(--accent);
  }

  progress::-moz-progress-bar {
    background: var(--accent);
  }

  span {
    flex: 1 1 16rem;
    color: var(--muted);
  }
</style>
