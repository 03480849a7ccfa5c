<!-- Questions on an exercise's answer, which has passed its tests. -->
<script lang="ts">
  import { prepareProgram } from '#lib/editor/client.ts';
  import OwnQuestions from './OwnQuestions.svelte';
  import { testCasesOf, type Tested } from './test-case.ts';

  const { exercise, code }: { exercise: Tested; code: string } = $props();
</script>

{#key code}
  <OwnQuestions program={testCasesOf(exercise, code, prepareProgram)} own={[exercise.answerPath]} />
{/key}
