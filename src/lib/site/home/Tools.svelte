<script lang="ts">
  import { resolve } from '$app/paths';
  import { FEATURED, TOOLS } from '#lib/site/pages.ts';
</script>

<ul>
  {#each [...FEATURED, ...TOOLS] as { path, title, does, mark } (path)}
    <li class={mark ? 'featured' : 'book-box'} data-mark={mark}>
      <a href={resolve(path)}>{title}</a>
      <p>{does}</p>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0.75rem;
    margin: 1.25rem 0 0;
    padding: 0;
    list-style: none;
  }

  li {
    position: relative;
    flex: 1 1 11rem;
    padding: 0.85rem 1.1rem;
  }

  li:hover {
    outline: 2px solid var(--accent);
  }

  .featured {
    flex-basis: max(14rem, 30%);
    padding: 1.25rem 4rem 1.25rem 1.1rem;
    border-radius: var(--radius);
    background: var(--felt-edge);
    color: var(--on-felt);
  }

  .featured::before {
    position: absolute;
    top: calc(50% - 1.5rem);
    right: 1.1rem;
    width: 2.2rem;
    border-radius: 0.3rem;
    background: var(--chip-paper);
    color: var(--chip-ink);
    font-size: 1.4rem;
    line-height: 3rem;
    text-align: center;
    content: attr(data-mark) '\fe0e' / '';
    rotate: 7deg;
  }

  .featured:nth-child(even)::before {
    color: var(--chip-red);
  }

  a {
    font: 600 1.125rem/1.3 var(--serif);
    text-decoration: none;
  }

  a::after {
    position: absolute;
    inset: 0;
    content: '';
  }

  p {
    margin: 0.2rem 0 0;
    color: var(--muted);
    font-size: 0.875rem;
  }

  .featured :is(a, p) {
    color: inherit;
    outline-color: currentColor;
  }
</style>
