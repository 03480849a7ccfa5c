import { lengthOf } from '../length.ts';

const lengths: number[] = [];
for (let seed = 1; seed <= 15; seed++) lengths.push(lengthOf(seed));
lengths.sort((a, b) => a - b);
console.log(lengths.join(' '));

const mean = lengths.reduce((sum, n) => sum + n) / lengths.length;
console.log(`The mean is ${mean}.`);

const shorter = lengths.filter((length) => length < mean);
console.log(`Games shorter than the mean: ${shorter.length}`);
