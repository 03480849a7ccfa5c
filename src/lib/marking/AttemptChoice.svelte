<!-- Which of a student's hand-ins counts, or that they are several students'. -->
<script lang="ts">
  import { describeTime } from '#lib/ui/dates.ts';
  import type { Desk } from './desk.svelte.ts';
  import { identityOf, type Line, NAMESAKES, pathShown } from './roll.ts';

  const { desk, line, onregroup }: { desk: Desk; line: Line; onregroup: () => void } = $props();

  let owner = $derived((void line.key, ''));

  const readable = $derived(
    line.attempts.flatMap(({ id, file }) => {
      if (!('handIn' in file)) return [];
      const facts = [describeTime(file.handIn.savedAt), pathShown(line, file).split('/').at(-1)];
      return { id, label: facts.filter(Boolean).join(' · ') };
    }),
  );

  const uploaders = $derived(desk.lines.filter(({ counted }) => counted.uploader));
  const joinedFrom = $derived(line.attempts.find((attempt) => attempt.joinedFrom)?.joinedFrom);

  function regroup(key: string, choice?: string): void {
    desk.choose(key, choice);
    onregroup();
  }
</script>

{#if readable.length > 1}
  <div class="actions">
    <label class="actions">
      The hand-in that counts
      <select class="field" bind:value={() => line.counted.id, (id) => desk.choose(line.key, id)}>
        {#each readable as { id, label } (id)}<option value={id}>{label}</option>{/each}
      </select>
    </label>
    {#if !line.counted.uploader}
      <button class="button" onclick={() => regroup(line.key, NAMESAKES)}>
        These are different students
      </button>
    {/if}
  </div>
{:else if line.partedFrom}
  <div>
    <button class="button" onclick={() => regroup(line.partedFrom!)}>
      Those with this name are one student
    </button>
  </div>
{/if}

{#if joinedFrom}
  <div>
    <button class="button" onclick={() => regroup(joinedFrom)}>
      The file that I gave this student is not theirs
    </button>
  </div>
{:else if !line.counted.uploader && !line.partedFrom && uploaders.length > 0}
  <form class="actions" onsubmit={(event) => (event.preventDefault(), regroup(line.key, owner))}>
    <label class="actions">
      It did not come from Canvas or Moodle. It belongs to
      <select class="field" required bind:value={owner}>
        {#each uploaders as other (other.key)}<option value={other.key}>
            {other.name}
            {identityOf(other)}
          </option>{/each}
      </select>
    </label>
    <button class="button">Give it to them</button>
  </form>
{/if}

<style>
  label,
  select {
    min-width: 0;
    max-width: 100%;
  }
</style>
