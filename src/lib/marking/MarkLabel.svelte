<script lang="ts">
  import { describeMark, type Mark } from './mark.ts';

  const { mark }: { mark: Mark } = $props();
  const hasFailed = $derived(mark.verdict?.passed === false);
</script>

<span class={{ passed: mark.verdict?.passed, failed: hasFailed }}>{describeMark(mark)}</span>

<style>
  span {
    display: inline-block;
    padding: 0.1rem 0.45rem;
    border-radius: 0.3rem;
    color: var(--muted);
    font-size: 0.8125rem;
    font-weight: 500;
    white-space: nowrap;
  }

  .passed {
    background: var(--accent-wash);
    color: var(--accent);
  }

  .failed {
    background: var(--danger-wash);
    color: var(--danger);
  }
</style>
