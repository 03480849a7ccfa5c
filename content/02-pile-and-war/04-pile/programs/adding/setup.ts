import { rows } from '../support/rows.ts';

export const setup = rows({
  'First pot': 'pot',
  'First hand': 'hand',
  'Second pot': 'secondPot',
  'Second hand': 'secondHand',
});
