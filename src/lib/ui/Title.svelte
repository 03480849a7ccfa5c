<script lang="ts">
  import { title } from 'virtual:course/site';

  const { of }: { of: string } = $props();
</script>

<svelte:head><title>{of} · {title}</title></svelte:head>
