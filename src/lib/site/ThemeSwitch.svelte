<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';
  import { progress } from '#lib/progress/store.svelte.ts';

  const prefersDark = new MediaQuery('prefers-color-scheme: dark');
  // app.html reads the same setting before the first paint.
  const chosen = $derived(progress.get('setting', 'theme'));
  const isDark = $derived(chosen === 'dark' || (chosen !== 'light' && prefersDark.current));

  $effect(() => {
    document.documentElement.dataset.theme = typeof chosen === 'string' ? chosen : 'system';
  });

  /** Choosing what the system prefers goes back to following the system. */
  function toggle(): void {
    if (isDark !== prefersDark.current) progress.remove('setting', 'theme');
    else progress.set('setting', 'theme', isDark ? 'light' : 'dark');
  }
</script>

<button
  class="button quiet"
  title="Dark theme"
  aria-label="Dark theme"
  aria-pressed={isDark}
  onclick={toggle}
>
  <svg viewBox="0 0 16 16" aria-hidden="true">
    <circle cx="8" cy="8" r="6.5" />
    <path d="M8 1.5a6.5 6.5 0 0 1 0 13z" />
  </svg>
</button>

<style>
  svg {
    width: 1rem;
    height: 1rem;
    fill: currentColor;
  }

  circle {
    fill: none;
    stroke: currentColor;
    stroke-width: 1.5;
  }
</style>
