<script lang="ts">
  import { valueAt } from '#lib/debugger/reading/value-words.ts';
  import type { Tools } from '#lib/debugger/state/session.svelte.ts';
  import { cutValue, preview } from '#lib/debugger/views/value-text.ts';
  import { Ref, valueText } from '#lib/trace/query/values.ts';
  import type { Row } from './bench.svelte.ts';

  interface Props {
    tools: Tools;
    row: Row;
    isCurrent: boolean;
    onstep: () => void;
  }

  const { tools, row, isCurrent, onstep }: Props = $props();

  const LONGEST_TEXT = 300;

  const { cursor, reading } = $derived(tools);
  const { recording } = $derived(cursor);
  const { code, result } = $derived(row);
  const value = $derived(result && recording.values.decode(result.value));
  const outcome = $derived.by(() => {
    if (!result) return 'not reached';
    if (isCurrent) return 'stepping through this call';
    if (result.end > recording.lastStep) return 'has not finished';
    if (result.threw) return result.text;
    if (typeof value === 'string') return cutValue(valueText(value), LONGEST_TEXT);
    const isPlain =
      value instanceof Ref && ['Array', 'Object', 'Map', 'Set'].includes(value.type.name);
    // A preview would name what the table hides.
    const isOpen = isPlain && (tools.reveals || !cursor.run.exhibit.setup?.play);
    return isOpen
      ? preview(recording, value, recording.timeOf(result.end))
      : valueAt(reading, value, result.end);
  });
</script>

<li aria-current={isCurrent || undefined}>
  <span class="call">
    <code>{code}</code>
    <samp
      class={{ threw: result?.threw && !isCurrent, faint: value === undefined && !isCurrent }}
      role="note"
      onpointerenter={() => cursor.point(value instanceof Ref ? value.id : null)}
      onpointerleave={() => cursor.point(null)}
    >
      {outcome}
    </samp>
  </span>
  {#if result && result.first < result.end && !isCurrent}
    <button class="button quiet" aria-label="Step through {code}" onclick={onstep}>
      Step through
    </button>
  {/if}
</li>

<style>
  li {
    display: flex;
    align-items: baseline;
    gap: 0.4rem;
    min-height: 1.75rem;
    margin: 0;
    padding: 0 0.3rem 0 0.9rem;
    font: 0.8125rem/1.75rem var(--mono);
  }

  li::before {
    content: '›' / '';
    color: var(--muted);
  }

  .call {
    flex: 1;
    min-width: 0;
    overflow-wrap: anywhere;
  }

  code {
    padding: 0;
    background: none;
    font: inherit;
    white-space: pre-wrap;
  }

  samp {
    padding: 0.1em 0.5ch;
    border-radius: 0.25rem;
    background: var(--accent-wash);
    color: var(--accent);
    font: inherit;
    font-size: 0.88em;
    box-decoration-break: clone;
  }

  .faint {
    background: var(--sunken);
    color: var(--muted);
  }

  .threw {
    background: var(--danger-wash);
    color: var(--danger);
  }

  [aria-current] {
    background: var(--sunken);

    samp {
      background: var(--now-wash);
      color: var(--now-ink);
    }
  }
</style>
