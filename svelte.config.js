import adapter from '@sveltejs/adapter-static';

/** @type {import('@sveltejs/kit').Config} */
export default {
  extensions: ['.svelte', '.svx'],
  vitePlugin: {
    // A page carries the styles of all that the server drew, whose scripts may load late or never.
    dynamicCompileOptions: ({ compileOptions }) =>
      compileOptions.generate === 'server' ? { css: 'injected' } : undefined,
  },
  kit: {
    adapter: adapter(),
    paths: { relative: true },
  },
};
