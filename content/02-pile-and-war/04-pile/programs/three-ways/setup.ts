import { fans } from '../support/fans.ts';

export const setup = fans({
  'Extended pile': 'extended',
  'Listed pile': 'listed',
  'Client pile': 'client',
});
