import { treeOf } from './support/hand.ts';
import { height } from './support/height.ts';

const root = treeOf('2H 4D 5S 7C 9H JS KD');
console.log('Height:', height(root));
