<!-- Objects or states to choose among, or a family of classes. -->
<script lang="ts">
  import Ticked from '#lib/ui/Ticked.svelte';
  import { type Choosing, markOf, MARKS } from './choosing.ts';
  import type { Choice, Form, Relative } from './question.ts';
  import Radio from './Radio.svelte';

  interface Props {
    form: Extract<Form, { choices: unknown }>;
    choosing: Choosing;
  }

  const { form, choosing }: Props = $props();

  const LEGENDS = {
    arrow: 'The arrow goes to',
    state: 'The next state is',
    method: 'The method is in',
    line: 'The next line is',
  };
  const choices: readonly (Choice & Partial<Relative>)[] = $derived(form.choices);
</script>

<fieldset class={form.kind}>
  <legend>{LEGENDS[form.kind]}</legend>
  {#each choices as { answer, label, parent, depth, hasMethod } (answer)}
    {const mark = $derived(markOf(choosing, answer))}
    <label class={[mark, { open: choosing.onanswer }]} style:--depth={depth}>
      <Radio {choosing} {answer} />
      <span>
        <Ticked text={label} />
        {#if parent}<small>extends {parent}</small>{/if}
      </span>
      {#if form.kind === 'method'}<small class="methods">
          {hasMethod ? 'has' : 'has no code for'} <code>{form.method}</code>
        </small>{/if}
      {#if mark}<b>{MARKS[mark]}</b>{/if}
    </label>
  {/each}
</fieldset>

<style>
  fieldset {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4rem;
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }

  .method {
    flex-flow: column;
    max-width: 44rem;
  }

  legend {
    margin-bottom: 0.3rem;
    padding: 0;
    color: var(--muted);
    font-size: 0.8125rem;
  }

  label {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 0.5rem;
    min-height: 2.125rem;
    margin-left: calc(var(--depth, 0) * 1.25rem);
    padding: 0.2rem 0.7rem;
    border: 1px solid var(--rule);
    border-radius: var(--radius);
    overflow-wrap: anywhere;
  }

  .open {
    cursor: pointer;
  }

  .open:is(:hover, :has(:global(:checked))),
  .right {
    border-color: var(--accent);
    background: var(--accent-wash);
  }

  .wrong {
    border-color: var(--danger);
    background: var(--danger-wash);
  }

  small {
    color: var(--muted);
    font-size: 0.8125rem;
  }

  .methods {
    margin-left: auto;
  }

  code {
    color: var(--ink);
  }

  b {
    font-size: 0.8125rem;
    white-space: nowrap;
  }
</style>
