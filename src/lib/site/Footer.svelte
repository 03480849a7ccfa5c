<script lang="ts">
  import { title as course } from 'virtual:course/site';
  import { resolve } from '$app/paths';
  import { FEATURED, LEARNING, TOOLS } from './pages.ts';

  const GROUPS = {
    Learn: LEARNING,
    Debuggers: FEATURED,
    Tools: TOOLS.filter((tool) => !LEARNING.some(({ path }) => path === tool.path)),
  };
</script>

<footer class="chrome">
  <p>
    <b>{course}</b>
    Runs on Faceup, which is free software under the MIT licence. There is no account, and your work stays
    in this browser.
  </p>
  <nav aria-label="All pages">
    {#each Object.entries(GROUPS).filter(([, pages]) => pages.length > 0) as [name, pages] (name)}
      <div>
        <span id="footer-{name}">{name}</span>
        <ul aria-labelledby="footer-{name}">
          {#each pages as { path, title } (path)}
            <li><a href={resolve(path)}>{title}</a></li>
          {/each}
        </ul>
      </div>
    {/each}
  </nav>
</footer>

<style>
  footer {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: 1.5rem 3rem;
    padding: 2rem max(var(--gutter), (100% - var(--figure-width)) / 2);
    border-top: 1px solid var(--rule);
    color: var(--muted);
    font-size: 0.8125rem;
  }

  p {
    max-width: 22rem;
    margin: 0;
  }

  b {
    display: block;
    color: var(--accent);
    font: 700 1.1rem/1.6 var(--serif);
  }

  nav {
    display: flex;
    flex-wrap: wrap;
    gap: 1rem clamp(1.75rem, 5vw, 4rem);
  }

  span {
    color: var(--ink);
    font-weight: 600;
  }

  ul {
    margin: 0.3rem 0 0;
    padding: 0;
    list-style: none;
  }

  a {
    display: block;
    padding: 0.25rem 0;
    color: inherit;
    text-decoration: none;
  }

  a:hover {
    color: var(--ink);
    text-decoration: underline;
  }

  @media print {
    footer {
      display: none;
    }
  }
</style>
