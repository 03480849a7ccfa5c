<script lang="ts">
  import Dialog from './Dialog.svelte';
  import { embedSnippet } from './embed.ts';

  interface Props {
    /** Asked when the button is pressed. It may be relative to the page. */
    url: () => string | Promise<string>;
    title: string;
    quiet?: boolean;
  }

  const { url, title, quiet = true }: Props = $props();

  let link: string | null = $state(null);
  let problem = $state('');
  let said = $state('');

  async function open(): Promise<void> {
    [problem, said] = ['', ''];
    try {
      link = new URL(await url(), location.href).href;
    } catch (error) {
      [link, problem] = ['', `The link could not be made. ${(error as Error).message}`];
    }
  }

  async function copy(text: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      said = 'Copied.';
    } catch {
      said = 'This browser would not copy it. Select the text and copy it yourself.';
    }
  }
</script>

{#snippet copyable(label: string, button: string, text: string)}
  <div class="row">
    <label>
      {label}
      <input
        class="field"
        readonly
        value={text}
        onfocus={(event) => event.currentTarget.select()}
      />
    </label>
    <button class="button" onclick={() => copy(text)}>{button}</button>
  </div>
{/snippet}

<button class={['button', { quiet }]} onclick={open}>Share</button>
{#if link !== null}
  <Dialog title="Share {title}" onclose={() => (link = null)}>
    {#if problem}
      <p class="alert" role="alert">{problem}</p>
    {:else}
      {@render copyable('Link', 'Copy link', link)}
      {@render copyable('To embed in another page', 'Copy HTML', embedSnippet(link, title))}
      <p class="said" aria-live="polite">{said}</p>
    {/if}
  </Dialog>
{/if}

<style>
  .row {
    display: flex;
    align-items: end;
    gap: 0.5rem;
    margin-top: 0.75rem;
  }

  label {
    display: grid;
    flex: 1;
    gap: 0.2rem;
  }

  input {
    width: 100%;
    font-family: var(--mono);
  }

  .said {
    min-height: 1.5em;
    margin: 0.5rem 0 0;
    color: var(--muted);
  }
</style>
