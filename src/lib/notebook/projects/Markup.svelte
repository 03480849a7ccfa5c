<script lang="ts">
  const { html }: { html: string } = $props();
</script>

<!-- eslint-disable-next-line svelte/no-at-html-tags -- The build made it from the author's Markdown. -->
<div>{@html html}</div>

<style>
  div {
    font: 1rem/1.55 var(--serif);

    :global(:is(p, ul, ol, .book-listing, .scrolls)) {
      margin-block: 0.6rem;
    }

    :global(:is(ul, ol)) {
      padding-left: 1.4rem;
    }

    :global(li + li) {
      margin-top: 0.25rem;
    }

    :global(:not(pre) > code) {
      padding: 0.05em 0.25em;
      border-radius: 0.25em;
      background: color-mix(in srgb, var(--ink) 7%, transparent);
      font-size: 0.84em;
    }
  }
</style>
