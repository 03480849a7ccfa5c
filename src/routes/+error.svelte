<script lang="ts">
  import { dev } from '$app/environment';
  import { resolve } from '$app/paths';
  import { page } from '$app/state';
  import RetryAlert from '#lib/ui/RetryAlert.svelte';
  import Title from '#lib/ui/Title.svelte';

  const title = $derived(page.status === 404 ? 'Page not found' : 'This page cannot be shown');
</script>

<Title of={title} />

<div class="book">
  <h1>{title}</h1>
  {#if page.status === 404 || dev}<p class="alert" role="alert">{page.error?.message}</p>{:else}
    <RetryAlert
      message="Part of it may not have loaded. Are you offline?"
      onretry={() => location.reload()}
    />{/if}
  <p><a href={resolve('/')}>Go to the first page.</a></p>
</div>
