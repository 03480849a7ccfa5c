import { count, hand } from './hand.ts';

const one = hand('KS 3H');
const two = hand('5C 9C');

const isTie = (): boolean => one.takeTop().rank === two.takeTop().rank;
const oneLeads = (): boolean => one.takeTop().rank > two.takeTop().rank;

let leader = 'Two';
if (isTie()) leader = 'Nobody';
else if (oneLeads()) leader = 'One';
console.log(`${leader} leads, ${count(one)} left each`);
