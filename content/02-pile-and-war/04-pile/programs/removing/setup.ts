import { fans } from '../support/fans.ts';

export const setup = fans({
  'Leaky pile': 'leaky',
  'Sealed pile': 'sealed',
});
