export { rearrange } from '../../../04-pile/exercises/pile/given.ts';
