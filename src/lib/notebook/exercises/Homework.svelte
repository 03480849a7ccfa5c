<!-- Tells a student what this site keeps back of an exercise or a project. -->
<script lang="ts">
  import { lacksPrivateTests, MORE_TESTS, type Tested } from './private-tests.ts';

  const { of, lacksSolution }: { of: Tested; lacksSolution: boolean } = $props();
</script>

{#if lacksSolution || lacksPrivateTests(of)}
  <p>
    {lacksSolution ? 'This is homework, so its solution is withheld.' : ''}
    {lacksPrivateTests(of) ? MORE_TESTS : ''}
  </p>
{/if}

<style>
  p {
    max-width: none;
    margin: 0;
    padding: 0.5rem 1rem;
    border-top: 1px solid var(--rule);
    color: var(--muted);
    font: 0.8125rem/1.5 var(--sans);
  }
</style>
