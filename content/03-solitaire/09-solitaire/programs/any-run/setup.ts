export { setup } from '../which-cards/setup.ts';
