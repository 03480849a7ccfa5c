<script lang="ts">
  import { resolve } from '$app/paths';
  import { GAMES, TOOLS } from '#lib/site/pages.ts';

  const SUITS = ['♣', '♦', '♠'];
</script>

<ul>
  {#each [...GAMES, ...TOOLS] as { path, title, does }, index (path)}
    <li class={index < GAMES.length ? 'game' : 'book-box'} data-suit={SUITS[index]}>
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

  .game {
    flex-basis: max(14rem, 30%);
    padding: 1.25rem 4rem 1.25rem 1.1rem;
    border-radius: var(--radius);
    background: var(--felt-edge);
    color: var(--on-felt);
  }

  .game::before {
    position: absolute;
    top: calc(50% - 1.5rem);
    right: 1.1rem;
    width: 2.2rem;
    border-radius: 0.3rem;
    background: var(--card-paper);
    color: var(--card-black);
    font-size: 1.4rem;
    line-height: 3rem;
    text-align: center;
    content: attr(data-suit) '\fe0e' / '';
    rotate: 7deg;
  }

  .game:nth-child(even)::before {
    color: var(--card-red);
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

  .game :is(a, p) {
    color: inherit;
    outline-color: currentColor;
  }
</style>
