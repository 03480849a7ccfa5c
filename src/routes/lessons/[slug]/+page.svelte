<script lang="ts">
  import type { PageProps } from './$types';

  const { data }: PageProps = $props();
</script>

<h1>{data.chapter.title}</h1>
<data.Body />
