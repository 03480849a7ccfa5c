// Write down the order in which the letters will print. Then run it.
async function deal(): Promise<void> {
  console.log('A: before await');
  await Promise.resolve();
  console.log('B: after await');
}

setTimeout(() => console.log('C: a timer'), 0);
Promise.resolve().then(() => console.log('D: a promise'));
deal();
console.log('E: the last line');
