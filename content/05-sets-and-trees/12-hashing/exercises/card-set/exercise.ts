import type { ExerciseSpec } from 'faceup/exercise';

const HAS = '.some((held) => held.equals(card))';
const FIND = '.findIndex((held) => held.equals(card))';
const REHASH =
  'for (const held of cards) this.#bucketFor(held).push(held);';
const NEW_BUCKETS = 'Array.from({ length }, () => [])';
const GROW = 'if (this.#size > this.#buckets.length) this.#grow();';
const SAME_HASH = 'this.#hash(held) === this.#hash(card)';

export const exercise: ExerciseSpec = {
  title: 'Build a set of cards',
  task: `Write \`has\`, \`add\` and \`delete\`, with no built-in \`Set\` or
    \`Map\`. Equal cards count as one. Adding a repeat does nothing, and
    nor does deleting a card that is not there. Keep \`size\` right.

    With \`n\` buckets, a card belongs in bucket \`hash % n\`. Do not
    search the others. A hash can be any whole number, and for a negative
    one the rule is yours to choose.

    Start with four buckets. When a new card makes more cards than
    buckets, double the buckets.`,
  hints: [
    'All three methods begin by finding the card’s bucket, so write a private method that returns it. Get them working with four buckets before you think about growing.',
    '`bucket.findIndex((held) => held.equals(card))` gives a card’s place in its bucket, or -1. `bucket.splice(place, 1)` removes it. `Math.abs` takes the sign off a number.',
    'To grow, collect the cards with `this.#buckets.flat()`. Then replace the buckets with `Array.from({ length: n }, () => [])`, and put each card where it now belongs.',
  ],
  mistakes: {
    'compares with ===': {
      advice:
        'Your set finds the very object that was added, but not an equal card. `===`, `includes` and `indexOf` all go by identity. Ask each card in the bucket whether it `equals` the one that you want.',
      edit: { [HAS]: '.includes(card)', [FIND]: '.indexOf(card)' },
      shownBy: 'It has a card that is equal to one of them',
    },
    'a collision overwrites': {
      advice:
        'When two cards share a bucket, only the later one can be found. It looks as if it takes the earlier one’s place. A bucket is a list: `push` the new card, and search the whole list.',
      edit: {
        'this.#bucketFor(card).push(card);':
          'this.#bucketFor(card)[0] = card;',
      },
      shownBy:
        'Cards that share a bucket are all kept (the hash is the rank)',
    },
    'only the first of a bucket': {
      advice:
        'When two cards share a bucket, only the earlier one can be found. Either `add` turns a card away from a bucket that is in use, or `has` gives up after one card. Say `false` only when the whole bucket has been searched.',
      edit: { [HAS]: '[0]?.equals(card) ?? false' },
      shownBy:
        'Cards that share a bucket are all kept (the hash is the rank)',
    },
    'one hash taken for one card': {
      advice:
        'Your set says that it has the six of spades when it holds only the six of diamonds. They share a hash, a rank and a bucket, and are still different cards. Let `equals` decide.',
      edit: { [HAS]: `.some((held) => ${SAME_HASH})` },
      shownBy:
        'Cards with one hash are told apart (the hash is the rank)',
    },
    'counts repeats': {
      advice:
        'Adding a card that is already there makes your `size` go up. Begin `add` by asking whether the set has the card, and if so do nothing at all.',
      edit: { 'if (this.has(card)) return;': '' },
      shownBy: 'A repeat is not added',
    },
    'deletes by identity': {
      advice:
        'Your `delete` removes the very object that was added, but not an equal card. `indexOf`, `===` and `!==` go by identity. Find the card with `equals`, as `has` does.',
      edit: { [FIND]: '.indexOf(card)' },
      shownBy: 'Deleting removes an equal card too',
    },
    'deletes at -1': {
      advice:
        'Deleting a card that is not there removes another. A search that fails gives -1, and `splice(-1, 1)` removes the last element. Return first if nothing was found.',
      edit: { 'if (place === -1) return;': '' },
      shownBy: 'Deleting a card that is not there changes nothing',
    },
    'grows without rehashing': {
      advice:
        'After your set grows, it finds a card whose bucket stays the same, but not one that has to move. With 8 buckets, a four belongs in bucket 4 and no longer in bucket 0. Make the new buckets first, and then work out each card’s bucket again.',
      edit: {
        [NEW_BUCKETS]:
          'Array.from({ length }, (_, n) => this.#buckets[n] ?? [])',
        [REHASH]: '',
      },
      shownBy: 'Every card is still there after the fifth is added',
    },
    'counts again as it grows': {
      advice:
        'Growing changes your `size`. If you move the cards with `add`, it counts each of them again. Put them straight into their buckets, or set the size to 0 first.',
      edit: { [REHASH]: 'for (const held of cards) this.add(held);' },
      shownBy: 'Every card is still there after the fifth is added',
    },
    'never grows': {
      advice:
        'Five cards are in, and your set still has four buckets. After adding a card, compare the size with the number of buckets, and grow if it is greater.',
      edit: { [GROW]: '' },
      shownBy:
        'The buckets double when there are more cards than buckets',
    },
    'one array in every bucket': {
      advice:
        'After growing, every bucket holds every card. `fill([])` puts one array in all the slots. `Array.from({ length: n }, () => [])` makes a new one for each.',
      edit: { [NEW_BUCKETS]: 'Array(length).fill([])' },
      shownBy: 'A card is in the bucket of its hash, and in no other',
    },
    'negative remainder': {
      advice:
        'Your set works until a hash is negative. `-5 % 4` is -1, and an array has no bucket -1. Make the hash or the remainder positive before you use it as an index.',
      edit: { 'Math.abs(this.#hash(card))': 'this.#hash(card)' },
      also: [
        {
          edit: {
            'Math.abs(this.#hash(card))':
              '(this.#hash(card) + this.#buckets.length)',
          },
        },
        {
          edit: {
            'Math.abs(this.#hash(card))': 'this.#hash(card)',
            'return this.#buckets[index];':
              'return (this.#buckets[index] ??= []);',
          },
        },
      ],
      shownBy: 'A hash may be negative (here it is minus the rank)',
    },
  },
};
