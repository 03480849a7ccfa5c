import { fans } from '../support/fans.ts';

export const setup = fans({ Hand: 'hand', Pot: 'pot' });
