export { main } from '../paths/measure.ts';
