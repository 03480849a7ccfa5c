import type { Resolver } from './resolver.ts';

export const BeTheComputer: Resolver = {
  resolve() {
    throw new Error('<BeTheComputer> cannot be used yet. Take it out.');
  },
};
