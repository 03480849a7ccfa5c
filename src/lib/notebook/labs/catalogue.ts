import { type Kit, labAddress } from './kit.ts';

const loaders = import.meta.glob<Kit>('/content/**/labs/*/lab.ts', {
  query: '?lab',
  import: 'default',
});

/** Every lab. Each loads on demand. */
export const labs = Object.entries(loaders).map(([file, load]) => ({ ...labAddress(file), load }));
