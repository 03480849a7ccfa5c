<!-- Two axes from zero. What goes inside is placed in percentages of them. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { decimal } from '#lib/notebook/labs/numbers.ts';

  interface Props {
    across: string;
    up: string;
    xs: readonly number[];
    right: number;
    /** The last is the top. */
    ys: readonly number[];
    isEmpty: boolean;
    children: Snippet;
  }

  const { across, up, xs, right, ys, isEmpty, children }: Props = $props();
  const labels = $derived(ys.map((y) => (isEmpty ? '' : decimal(y, ys[1] < 1 ? 1 : 0))));
</script>

<div class="axes" style:--gutter="{Math.max(labels.at(-1)!.length, 3) + 1}ch">
  <div class="name">{up}</div>
  <div class="area">
    {#each ys as y, index (index)}
      <div class="rule" style:bottom="{(100 * y) / ys.at(-1)!}%" aria-hidden="true">
        <span>{labels[index]}</span>
      </div>
    {/each}
    {#each xs.filter((x) => x <= right) as x (x)}
      <span class="tick" style:left="{(100 * x) / right}%" aria-hidden="true">{decimal(x)}</span>
    {/each}
    {@render children()}
  </div>
  <div class="name across">{across}</div>
</div>

<style>
  .axes {
    color: var(--muted);
    font-size: 0.87em;
    font-variant-numeric: tabular-nums;
  }

  .area {
    position: relative;
    height: clamp(13rem, 30cqw, 21rem);
    margin: 1.1em 1.2em 1.8em var(--gutter);
    border-bottom: 1px solid var(--edge);
  }

  .rule {
    position: absolute;
    inset-inline: 0;
    border-top: 1px solid var(--rule);
  }

  .rule span {
    position: absolute;
    right: calc(100% + 0.5em);
    translate: 0 -50%;
  }

  .tick {
    position: absolute;
    top: 100%;
    padding-top: 0.4em;
    background: linear-gradient(var(--edge), var(--edge)) top / 1px 0.35em no-repeat;
    translate: -50%;
  }

  .across {
    margin-left: var(--gutter);
    text-align: center;
  }
</style>
