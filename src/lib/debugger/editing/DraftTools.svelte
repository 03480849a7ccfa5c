<script lang="ts">
  import DraftVersions from '#lib/progress/DraftVersions.svelte';
  import type { Draft } from './draft.ts';

  const { draft }: { draft: Draft } = $props();
</script>

<button
  type="button"
  class="button quiet"
  aria-disabled={!draft.isEdited && !draft.undoable}
  onclick={() => (draft.undoable ? draft.undo() : draft.reset())}
>
  {draft.undoable ? `Undo ${draft.undoable}` : 'Reset'}
</button>
<DraftVersions {draft} />
