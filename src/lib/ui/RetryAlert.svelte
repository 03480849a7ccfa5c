<script lang="ts">
  import ActionAlert from './ActionAlert.svelte';
  import UnlessUpdated from './UnlessUpdated.svelte';

  const { message, onretry }: { message: string; onretry: () => void } = $props();
</script>

<UnlessUpdated>
  <ActionAlert {message} action="Try again" onact={onretry} />
</UnlessUpdated>
