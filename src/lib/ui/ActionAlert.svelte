<!-- An alert with the one button that answers it. -->
<script lang="ts">
  const { message, action, onact }: { message: string; action: string; onact: () => void } =
    $props();
</script>

<div class="alert" role="alert">
  <span>{message}</span>
  <button type="button" class="button" onclick={() => onact()}>{action}</button>
</div>

<style>
  .alert {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 0.4rem 1rem;
  }
</style>
