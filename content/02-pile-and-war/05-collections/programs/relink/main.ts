import { anyChain, type Link } from './chain.ts';

let top: Link = anyChain(3);

// The top two cards change places.
const second = top.below!;
top.below = second.below;
second.below = top;
top = second;
console.log(`${top.card} is on top.`);
