import { fans } from '../support/fans.ts';

export const setup = fans({
  'First pot': 'pot',
  'First hand': 'hand',
  'Second pot': 'secondPot',
  'Second hand': 'secondHand',
});
