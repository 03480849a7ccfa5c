import { fans } from '../support/fans.ts';

export const setup = fans({ Pile: 'pile' });
