<!-- Questions on a learner's own code. -->
<script lang="ts">
  import { ownDealer, type OwnProgram } from './dealers.ts';
  import Quiz from './Quiz.svelte';

  interface Props {
    program: OwnProgram;
    /** The paths of the files that the learner wrote. */
    own: readonly string[];
  }

  const { program, own }: Props = $props();
</script>

<Quiz dealer={ownDealer(program, own)} hasMore />
