export { setup } from '../four-hands/setup.ts';
