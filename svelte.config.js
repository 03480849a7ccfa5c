import adapter from '@sveltejs/adapter-static';

/** @type {import('@sveltejs/kit').Config} */
export default {
  extensions: ['.svelte', '.svx'],
  compilerOptions: {
    // The build writes these into every lesson: mdsvex's front matter, and listings that scroll.
    warningFilter: ({ filename, code }) =>
      !filename?.endsWith('.svx') ||
      !['script_context_deprecated', 'a11y_no_noninteractive_tabindex'].includes(code),
  },
  vitePlugin: {
    // A page carries the styles of all that the server drew, whose scripts may load late or never.
    dynamicCompileOptions: ({ compileOptions }) =>
      compileOptions.generate === 'server' ? { css: 'injected' } : undefined,
  },
  kit: {
    adapter: adapter(),
    paths: { relative: true },
    // A course need have no lab, no exercise and no page from a plug-in.
    prerender: { handleUnseenRoutes: 'ignore' },
  },
};
