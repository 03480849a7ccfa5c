<!-- A page that a plug-in adds. -->
<script lang="ts">
  import Title from '#lib/ui/Title.svelte';
  import type { PageProps } from './$types';

  const { data }: PageProps = $props();
</script>

<Title of={data.title} />
<data.Page />
