<script lang="ts" generics="Own extends JsonObject">
  import type { Draft } from './draft.ts';
  import type { JsonObject } from './entry.ts';
  import Versions from './Versions.svelte';

  const { draft }: { draft: Draft<Own> } = $props();
</script>

<Versions
  versions={draft.earlier}
  textOf={({ own }) => draft.textOf(own)}
  onpick={(version) => draft.bringBack(version)}
  ondiscard={(version) => draft.discard(version)}
/>
