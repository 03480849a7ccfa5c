<script lang="ts">
  import { resolve } from '$app/paths';
  import { page } from '$app/state';

  const title = $derived(page.status === 404 ? 'Page not found' : 'This page cannot be shown');
</script>

<svelte:head><title>{title} · Faceup</title></svelte:head>

<div class="book">
  <h1>{title}</h1>
  <p class="alert" role="alert">{page.error?.message}</p>
  <p><a href={resolve('/')}>Go to the first page.</a></p>
</div>
