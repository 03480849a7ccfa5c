<script lang="ts">
  import { views } from '#lib/debugger/plugged.ts';

  const { lines }: { lines: readonly string[] } = $props();

  const MOST_LINES = 200;
  const LONGEST_LINE = 1000;
</script>

{#each lines.slice(0, MOST_LINES) as line, row (row)}
  {const text = $derived(line.slice(0, LONGEST_LINE))}
  <div>
    {#if views.Printed}<views.Printed {text} />{:else}<span>{text}</span>{/if}{line.length >
    LONGEST_LINE
      ? '…'
      : ''}
  </div>
{/each}
{#if lines.length > MOST_LINES}<div>… and {lines.length - MOST_LINES} more lines</div>{/if}

<style>
  div {
    min-height: 1lh;
    font: 0.875rem/1.85 var(--mono);
    font-variant-ligatures: none;
    overflow-wrap: anywhere;
  }

  span {
    white-space: pre-wrap;
  }
</style>
