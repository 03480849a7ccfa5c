<script lang="ts">
  import { resolve } from '$app/paths';
</script>

<footer class="chrome">
  Faceup is free software, under the MIT licence. Your work stays in this browser.
  <a href={resolve('/marking/')}>Mark hand-ins</a>
</footer>

<style>
  footer {
    padding: 1.25rem var(--gutter);
    border-top: 1px solid var(--rule);
    color: var(--muted);
    font-size: 0.8125rem;
    text-align: center;
  }

  @media print {
    footer {
      display: none;
    }
  }
</style>
