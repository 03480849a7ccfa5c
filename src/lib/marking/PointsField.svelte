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
</script>

<label for={id}>{label}</label>
<input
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
<span id="{id}-of">
  of {points.of}
  {#if isRefused}
    <span class="refusal" role="alert">
      Type a number from 0 to {points.of}, with at most two decimals. The mark is still {points.given ??
        'blank'}.
    </span>
  {:else if changed !== undefined}
    <button class="back" onclick={() => ((typed = null), onchange(undefined))}>
      {points.earned === null ? 'Remove' : `Back to ${points.earned}`}
    </button>
  {:else}
    <span class="aside">{remark}</span>
  {/if}
</span>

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

  .back {
    min-height: 1.5rem;
    border: 0;
    background: none;
    color: var(--accent);
    font: inherit;
    text-decoration: underline;
    cursor: pointer;
  }

  .aside {
    margin-left: 0.3rem;
  }
</style>
