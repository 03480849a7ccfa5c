<script lang="ts">
  import { LONGEST_NAME } from '#lib/progress/hand-in.ts';
  import { progress } from '#lib/progress/store.svelte.ts';
  import { setting } from './hand-in.ts';
</script>

<div class="actions">
  <label>
    Your name
    <input
      class="field"
      autocomplete="name"
      maxlength={LONGEST_NAME}
      bind:value={() => setting('name'), (typed) => progress.set('setting', 'name', typed)}
    />
  </label>
  <label>
    Student ID (optional)
    <input
      class="field"
      maxlength={LONGEST_NAME}
      bind:value={
        () => setting('student-id'), (typed) => progress.set('setting', 'student-id', typed)
      }
    />
  </label>
</div>

<style>
  label {
    display: grid;
    flex: 1 1 12rem;
    gap: 0.2rem;
    font-size: 0.8125rem;
    font-weight: 600;
  }
</style>
