// Three variables, but how many arrays? Watch the names in Objects.
const hand = ['7♣', 'Q♥'];
const alias = hand;
const copy = [...hand];

function draw(cards: string[]): void {
  cards.push('A♠');
}

draw(alias);

console.log('hand:', hand);
console.log('copy:', copy);
console.log(hand === alias, hand === copy);
