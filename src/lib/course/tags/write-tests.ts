import type { Resolver } from './resolver.ts';

export const WriteTests: Resolver = {
  resolve() {
    throw new Error('<WriteTests> cannot be used yet. Take it out.');
  },
};
