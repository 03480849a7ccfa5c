import adapter from '@sveltejs/adapter-static';

const GENERATED = ['script_context_deprecated', 'a11y_no_noninteractive_tabindex'];

/** @type {import('@sveltejs/kit').PrerenderHttpErrorHandler} */
function handleHttpError({ status, path, referrer }) {
  const cause = status === 404 ? `is missing, but ${referrer} names it` : 'could not be drawn';
  throw new Error(`${path} ${cause}.`);
}

/** @type {import('@sveltejs/kit').Config} */
export default {
  extensions: ['.svelte', '.svx'],
  compilerOptions: {
    // Nobody can act on these: they are in what SvelteKit, mdsvex or a listing's tag wrote.
    warningFilter: ({ filename = '', code }) =>
      !filename.includes('.svelte-kit') && !(filename.endsWith('.svx') && GENERATED.includes(code)),
  },
  vitePlugin: {
    // A page carries the styles of all that the server drew, whose scripts may load late or never.
    dynamicCompileOptions: ({ compileOptions }) =>
      compileOptions.generate === 'server' ? { css: 'injected' } : undefined,
  },
  kit: {
    adapter: adapter({ pages: process.env.FACEUP_OUT }),
    paths: { relative: true },
    // A course need have no lab, no exercise and no page from a plug-in.
    prerender: { handleUnseenRoutes: 'ignore', handleHttpError },
  },
};
