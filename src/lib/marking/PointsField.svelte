<!-- Points that the lecturer may type in place of the tests'. Emptied, it goes back to theirs. -->
<script lang="ts">
  import type { Points } from './points.ts';

  interface Props {
    label: string;
    points: Points;
    changed: number | undefined;
    remark?: string;
    onchange: (points: number | undefined) => void;
  }

  const { label, points, changed, remark = '', onchange }: Props = $props();

  const id = $props.id();
  /** What is being typed, which may not be a mark yet. */
  let typed = $state<string | null>(null);
  let field: HTMLElement;
  let standing: number | undefined;

  const numberIn = (text: string): number => Number(text.replace(',', '.'));
  const isValid = (text: string): boolean =>
    /^\s*(\d*[.,]?\d\d?|\d+[.,]?)?\s*$/.test(text) && numberIn(text) <= points.of;
  const isRefused = $derived(typed !== null && !isValid(typed));

  /** On the way to `15` the text is `1`, which must not stay behind when `15` is refused. */
  function type(text: string): void {
    if (typed === null) standing = changed;
    typed = text;
    onchange(!isValid(text) ? standing : text.trim() ? numberIn(text) : undefined);
  }

  function takeBack(): void {
    typed = null;
    onchange(undefined);
    field.focus();
  }
</script>

<label for={id}>{label}</label>
<input
  bind:this={field}
  {id}
  class={['field', changed !== undefined && 'changed']}
  inputmode="decimal"
  autocomplete="off"
  placeholder={String(points.earned ?? '')}
  aria-invalid={isRefused}
  aria-describedby="{id}-of"
  bind:value={() => typed ?? String(points.given ?? ''), type}
  onblur={() => isRefused || (typed = null)}
/>
<span class="beside">
  <span id="{id}-of">of {points.of}</span>
  {#if changed !== undefined}
    <button class="back" onclick={takeBack}>
      {points.earned === null ? 'Remove' : `Back to ${points.earned}`}
    </button>
  {/if}
</span>
{#if isRefused}
  <p class="refusal" role="alert">
    Type a number from 0 to {points.of}, with at most two decimals. The mark is still {points.given ??
      'blank'}.
  </p>
{:else if remark && changed === undefined}
  <p class="aside">{remark}</p>
{/if}

<style>
  input {
    width: 4rem;
    min-height: 1.75rem;
    padding-block: 0;
    text-align: right;
  }

  .changed {
    background: var(--now-wash);
  }

  .refusal {
    color: var(--danger);
  }

  .beside {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    column-gap: 0.6rem;
  }

  .back {
    min-height: 1.5rem;
    padding: 0;
    border: 0;
    background: none;
    color: var(--accent);
    font: inherit;
    text-decoration: underline;
    white-space: nowrap;
    cursor: pointer;
  }

  p {
    grid-column: 1 / -1;
  }
</style>
