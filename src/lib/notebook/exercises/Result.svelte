<!-- One test's outcome. A failure is laid out as a small game: given, expected, and got. -->
<script lang="ts">
  import Ticked from '#lib/ui/Ticked.svelte';
  import ShownValue from './ShownValue.svelte';
  import type { TestResult } from './verdict.ts';
  import { areRows, shownCase } from './verdict-text.ts';

  const { result, open, onstep }: { result: TestResult; open: boolean; onstep: () => void } =
    $props();
  const { title, note, caught, line, file, output } = $derived(result);
  const where = $derived(`line ${line}${file ? ` of ${file}` : ''}`);
  const hasFailed = $derived(!!result.failure);
  /** A mistake is caught by a test that fails on it, and that failure is what there is to show. */
  const failure = $derived(result.failure ?? caught);
</script>

{#snippet head()}
  <span
    class={['mark', { failed: hasFailed }]}
    role="img"
    aria-label={hasFailed ? 'Failed:' : 'Passed:'}
  >
    {hasFailed ? '✗' : '✓'}
  </span>
  <span>
    {title}{#if note}<span class="line">: {note}</span>{/if}
    {#if result.isPrivate}<span class="line">(private)</span>{/if}
  </span>
{/snippet}

{#if failure || output.length > 0}
  <details open={open && !caught}>
    <summary class="head">{@render head()}</summary>
    <div class="body">
      {#if failure?.on}<p><Ticked text={failure.cause ?? ''} /></p>{/if}
      {#if failure && !failure.expected}
        <p>
          {failure.kind === 'threw'
            ? `An error was thrown. ${failure.message.replace(/[^.!?]$/, '$&.')}`
            : failure.message}
          {#if line}<span class="line">Your last line to run was {where}.</span>{/if}
        </p>
      {/if}
      <dl>
        {#if failure?.given}
          <dt>Given</dt>
          <dd><samp>{failure.given}</samp></dd>
        {:else if failure && failure.deal !== null}
          <dt>Given</dt>
          <dd><ShownValue value={shownCase(failure.deal)} asRows /></dd>
        {/if}
        {#if failure?.expected && failure.actual}
          {const asRows = $derived(areRows(failure.expected, failure.actual))}
          <dt>Checked</dt>
          <dd>
            {failure.message}{#if line}<span class="line">, on line {line}</span>{/if}
          </dd>
          <dt>Expected</dt>
          <dd><ShownValue value={failure.expected} {asRows} /></dd>
          <dt>Got</dt>
          <dd><ShownValue value={failure.actual} {asRows} /></dd>
        {/if}
        {#if failure?.difference}
          <dt>Differs at</dt>
          <dd><ShownValue value={{ text: failure.difference }} asRows={false} /></dd>
        {/if}
        {#if output.length > 0}
          <dt>Printed</dt>
          <dd><samp>{output.join('\n')}</samp></dd>
        {/if}
      </dl>
      {#if failure?.cause && !failure.on}<p><Ticked text={failure.cause} /></p>{/if}
      {#if failure && failure.kind !== 'stopped' && failure.kind !== 'unmet'}
        <button class="button" onclick={onstep}>Open in the debugger</button>
      {/if}
    </div>
  </details>
{:else}
  <div class="head">{@render head()}</div>
{/if}

<style>
  .head {
    display: flex;
    gap: 0.4rem;
    padding: 0.2rem 0;
  }

  summary {
    cursor: pointer;
  }

  summary::after {
    margin-left: auto;
    padding-left: 0.5rem;
    color: var(--muted);
    content: 'show' / '';
    font-size: 0.8125rem;
  }

  [open] > summary::after {
    content: 'hide' / '';
  }

  .mark {
    flex: none;
    width: 1rem;
    color: var(--accent);
    font-weight: 700;
  }

  .failed {
    color: var(--danger);
  }

  .body {
    display: grid;
    justify-items: start;
    gap: 0.6rem;
    margin: 0.2rem 0 0.6rem;
    padding: 0.7rem 0.9rem;
    border-radius: var(--radius);
    background: var(--sunken);
    overflow-wrap: anywhere;
  }

  p,
  dl,
  dd {
    margin: 0;
    font: inherit;
  }

  dl {
    display: grid;
    grid-template-columns: max-content minmax(0, 1fr);
    align-items: baseline;
    gap: 0.5rem 0.8rem;
  }

  dl:not(:has(dt)) {
    display: none;
  }

  dt,
  .line {
    color: var(--muted);
  }

  samp {
    font: 0.8125rem/1.5 var(--mono);
    white-space: pre-wrap;
  }
</style>
