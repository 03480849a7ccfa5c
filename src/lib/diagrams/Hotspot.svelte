<!-- A native button laid over part of a picture. -->
<script lang="ts">
  import type { Rect } from './geometry.ts';

  interface Props {
    at: Rect;
    label: string;
    tabindex?: number;
    onclick: () => void;
    /** Hovering over it and focusing it both count as pointing. */
    onpoint?: (isPointed: boolean) => void;
  }

  let { at, label, tabindex, onclick, onpoint }: Props = $props();

  const enter = (): void => onpoint?.(true);
  const leave = (): void => onpoint?.(false);
</script>

<foreignObject x={at.x} y={at.y} width={at.width} height={at.height}>
  <button
    aria-label={label}
    title={label}
    {tabindex}
    {onclick}
    onpointerenter={enter}
    onpointerleave={leave}
    onfocus={enter}
    onblur={leave}
  ></button>
</foreignObject>

<style>
  button {
    display: block;
    width: 100%;
    height: 100%;
    padding: 0;
    border: 0;
    border-radius: 4px;
    background: none;
    outline-offset: -2px;
    cursor: pointer;
  }

  button:hover {
    background: color-mix(in srgb, var(--accent) 10%, transparent);
  }
</style>
