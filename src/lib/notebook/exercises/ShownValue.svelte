<script lang="ts">
  import { views } from '#lib/debugger/plugged.ts';
  import type { Shown } from '#lib/notebook/harness/test-report.ts';

  const { value, asRows }: { value: Shown; asRows: boolean } = $props();
</script>

{#if asRows && value.rows && views.Rows}
  <views.Rows rows={value.rows} />
{:else}
  <code>{value.text}</code>
{/if}

<style>
  code {
    padding: 0;
    background: none;
    font-size: 0.8125rem;
  }
</style>
