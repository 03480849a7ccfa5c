<script lang="ts">
  import type { Pane } from './actions.ts';
  import { PAGER } from './measure.ts';
  import type { Page } from './model.ts';

  let { page, top, width, pane }: { page: Page; top: number; width: number; pane: Pane } = $props();

  const { list, first, size, total } = $derived(page);
  const turnTo = (index: number): void =>
    pane.turnTo(list, Math.max(0, Math.min(Math.trunc(index) || 0, total - size)));
</script>

<foreignObject y={top} {width} height={PAGER}>
  <div>
    {#if total > size}
      <button class="button quiet" aria-label="Previous page" onclick={() => turnTo(first - size)}>
        ‹
      </button>
      <input
        class="field"
        type="number"
        aria-label="First index shown"
        value={first}
        min="0"
        max={total - size}
        onchange={({ currentTarget }) => turnTo(currentTarget.valueAsNumber)}
      />
      <button class="button quiet" aria-label="Next page" onclick={() => turnTo(first + size)}>
        ›
      </button>
    {/if}
    <button class="button quiet" onclick={() => pane.turnTo(list, null)}>Fold</button>
  </div>
</foreignObject>

<style>
  div {
    display: flex;
    gap: 2px;
    padding: 2px 4px;
  }

  div > :is(.button, .field) {
    min-width: 24px;
    min-height: 24px;
    padding: 0 6px;
    outline-offset: -2px;
    font-size: 11px;
  }

  input {
    width: 88px;
  }
</style>
