<!-- A link, copied if the browser allows, and shown in any case. -->
<script lang="ts">
  const { link }: { link: string } = $props();

  async function copy(text: string): Promise<string> {
    await navigator.clipboard.writeText(text);
    return 'Copied.';
  }

  function select(field: HTMLInputElement): void {
    field.focus();
    field.select();
  }
</script>

<p>
  <label>Link <input class="field" readonly value={link} {@attach select} /></label>
  <span aria-live="polite">
    {#await copy(link) then done}{done}{:catch}Copy it from here.{/await}
  </span>
</p>

<style>
  p,
  label {
    display: flex;
    align-items: center;
    gap: 0.5rem;
  }

  p {
    margin: 0;
    padding: 0.4rem 0.7rem;
    background: var(--accent-wash);
    font-size: 0.8125rem;
  }

  label,
  input {
    flex: 1;
    min-width: 0;
  }
</style>
