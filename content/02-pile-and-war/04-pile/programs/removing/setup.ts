import { rows } from '../support/rows.ts';

export const setup = rows({
  'Leaky pile': 'leaky',
  'Sealed pile': 'sealed',
});
