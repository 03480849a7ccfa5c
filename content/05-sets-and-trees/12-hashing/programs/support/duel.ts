export { duel } from '../../../../02-pile-and-war/07-endless-war/duel.ts';
