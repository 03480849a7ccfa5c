<script lang="ts">
  import Marking from '#lib/marking/Marking.svelte';
</script>

<Marking />
