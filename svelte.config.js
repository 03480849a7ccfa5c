import adapter from '@sveltejs/adapter-static';
import { mdsvex } from 'mdsvex';

/** @type {import('@sveltejs/kit').Config} */
export default {
  extensions: ['.svelte', '.svx'],
  preprocess: [mdsvex({ smartypants: false, layoutPropForwarding: 'runes' })],
  kit: {
    adapter: adapter(),
    paths: { relative: true },
  },
};
