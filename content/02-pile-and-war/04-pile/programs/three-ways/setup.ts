import { rows } from '../support/rows.ts';

export const setup = rows({
  'Extended pile': 'extended',
  'Listed pile': 'listed',
  'Client pile': 'client',
});
