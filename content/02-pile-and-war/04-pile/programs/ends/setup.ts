import { rows } from '../support/rows.ts';

export const setup = rows({ Pile: 'pile' });
