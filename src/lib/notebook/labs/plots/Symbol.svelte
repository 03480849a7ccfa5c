<!-- Each line has a shape of its own, so that colour is never the only sign. -->
<script lang="ts">
  const { index }: { index: number } = $props();

  const SHAPES = [
    'M-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0',
    'M-3.7-3.7h7.4v7.4h-7.4z',
    'M0-5L5 4H-5z',
    'M0-5.5L5.5 0L0 5.5L-5.5 0z',
    'M0 5L5-4H-5z',
    'M-2-5h4v3h3v4h-3v3h-4v-3h-3v-4h3z',
  ];
</script>

<svg viewBox="-6 -6 12 12" width="12" height="12" aria-hidden="true">
  <path d={SHAPES[index % SHAPES.length]} fill="currentColor" />
</svg>
