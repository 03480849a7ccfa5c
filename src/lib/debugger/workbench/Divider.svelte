<!-- Shares its parent's room between the two neighbours, by pointer or by key. -->
<script lang="ts">
  interface Props {
    label: string;
    /** It stands between a left and a right. */
    isUpright: boolean;
    /** The first neighbour's part of the room, in per cent. */
    share: number;
  }

  let { label, isUpright, share = $bindable() }: Props = $props();

  const [LEAST, MOST, BY_KEY] = [15, 85, 5];
  const KEYS: Record<string, number> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

  const set = (wanted: number): number => (share = Math.max(LEAST, Math.min(wanted, MOST)));

  function onpointermove(event: PointerEvent & { currentTarget: HTMLElement }): void {
    if (!event.currentTarget.hasPointerCapture(event.pointerId)) return;
    const { x, y, width, height } = event.currentTarget.parentElement!.getBoundingClientRect();
    set(100 * (isUpright ? (event.clientX - x) / width : (event.clientY - y) / height));
  }

  function onkeydown(event: KeyboardEvent): void {
    if (!KEYS[event.key]) return;
    event.preventDefault();
    set(share + BY_KEY * KEYS[event.key]);
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions (a separator that takes the focus is a control) -->
<div
  role="separator"
  tabindex="0"
  aria-label={label}
  aria-orientation={isUpright ? 'vertical' : 'horizontal'}
  aria-valuenow={Math.round(share)}
  aria-valuemin={LEAST}
  aria-valuemax={MOST}
  onpointerdown={(event) => event.currentTarget.setPointerCapture(event.pointerId)}
  {onpointermove}
  {onkeydown}
></div>

<style>
  div {
    position: relative;
    z-index: 5;
    flex: 0 0 1px;
    outline-offset: 0;
    background: var(--rule);
    cursor: row-resize;
    touch-action: none;
    user-select: none;
  }

  div::before {
    content: '';
    position: absolute;
    inset: -4px 0;
  }

  [aria-orientation='vertical'] {
    cursor: col-resize;

    &::before {
      inset: 0 -4px;
    }
  }

  div:hover {
    background: var(--accent);
    box-shadow: 0 0 0 1px var(--accent);
  }
</style>
