<!-- A native button laid over part of a picture. -->
<script lang="ts">
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import type { Rect } from './geometry.ts';

  type Props = HTMLButtonAttributes & { at: Rect; label: string };

  let { at, label, ...rest }: Props = $props();
</script>

<foreignObject x={at.x} y={at.y} width={at.width} height={at.height}>
  <button aria-label={label} title={label} {...rest}></button>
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
