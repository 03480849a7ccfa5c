<script lang="ts">
  import UnlessUpdated from './UnlessUpdated.svelte';

  const { message, onretry }: { message: string; onretry: () => void } = $props();
</script>

<UnlessUpdated>
  <div class="alert" role="alert">
    <span>{message}</span>
    <button type="button" class="button" onclick={() => onretry()}>Try again</button>
  </div>
</UnlessUpdated>

<style>
  .alert {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 0.4rem 1rem;
  }
</style>
