<svelte:head><meta name="robots" content="noindex" /></svelte:head>

<aside aria-label="Teachers’ site">
  <strong>This is the teachers’ site. Do not publish it:</strong>
  it holds the private tests and the withheld solutions.
</aside>

<style>
  aside {
    padding: 0.4rem 1rem;
    border-bottom: 2px solid var(--danger);
    background: var(--danger-wash);
    font: 0.875rem/1.4 var(--sans);
    text-align: center;
  }
</style>
