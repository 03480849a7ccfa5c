import type { ExerciseSpec } from 'faceup/exercise';

const IS_EARLIER = 'this.#compare(item, node.item) < 0';
const GO_LEFT = 'node.left = this.#addTo(node.left, item);';
const GO_RIGHT = 'node.right = this.#addTo(node.right, item);';
const LOOK_LEFT =
  'if (order < 0) return this.#findIn(node.left, wanted);';
const LOOK_RIGHT = 'return this.#findIn(node.right, wanted);';

const SIDES = 'A lower card goes left, and a higher one right';
const TIES = 'A card that ties is kept, and goes right';

export const exercise: ExerciseSpec = {
  title: 'Add and find',
  task: `\`add\` starts at \`#root\`. It goes left if \`#compare\` puts the
    new item before the node’s, and otherwise right, so a tie goes right.
    It hangs a new \`TreeNode\` in the first empty place, and moves no
    other.

    \`find\` returns an item of the tree that ties with \`wanted\` (any
    one, if several do), or else \`null\`. It changes nothing.

    Each follows just one path down. Use recursion or a loop, as you like.`,
  hints: [
    '`this.#compare(item, node.item)` is negative if `item` belongs to the left of `node`, and zero for a tie. Write `add` first: the first four tests need nothing else.',
    'Give each method a helper that takes a node, which may be `null`. That is the base case: `find` has failed, and `add` has found its place. Let the helper of `add` return the subtree with the item in it, as `withoutLowest` returns one.',
    'In the helper of `add`, return `new TreeNode(item)` for `null`. Otherwise do `node.left = this.#addTo(node.left, item)`, or the same on the right, and return `node`. `add` stores the result in `#root`.',
  ],
  mistakes: {
    'the new node is dropped': {
      advice:
        'The first card is in the tree, but the second hangs nowhere. A new node joins the tree only when it is stored in its parent’s `left` or `right`. If a recursive call returns it, keep the result: `node.left = …`. Assigning it to a parameter or a local variable changes only that frame.',
      edit: {
        [GO_LEFT]: 'this.#addTo(node.left, item);',
        [GO_RIGHT]: 'this.#addTo(node.right, item);',
      },
      shownBy: SIDES,
    },
    'the root is dropped': {
      advice:
        'The tree stays empty, because no node is ever stored in `#root`. Passing `this.#root` to a helper gives it a copy of the `null`, so it cannot change the field that way. Have it return the node, and assign that to `this.#root`.',
      edit: { 'this.#root = this.#addTo': 'this.#addTo' },
    },
    'the sides are swapped': {
      advice:
        'Your tree is a mirror image: lower cards go right, and higher ones left. `#compare(a, b)` is negative when `a` comes first, so check both the order of its arguments and the side that you then take.',
      edit: { [IS_EARLIER]: 'this.#compare(node.item, item) < 0' },
      shownBy: SIDES,
    },
    'everything goes right': {
      advice:
        'Lower cards go right, just as higher ones do, so your test for going left is never true. `<` cannot order two cards. Ask whether `this.#compare(item, node.item)` is below zero.',
      edit: { [IS_EARLIER]: 'item < node.item' },
      shownBy: SIDES,
    },
    'expects minus one': {
      advice:
        'A six goes to the left of a seven, but a four does not. A comparator may return any negative number, not only -1. Test it with `< 0`.',
      edit: { [IS_EARLIER]: 'this.#compare(item, node.item) === -1' },
      shownBy: SIDES,
    },
    'equal cards vanish': {
      advice:
        'A card that ties with one in the tree is never added, so a hand could hold only one seven. A comparator has three kinds of answer, and zero needs a side too. Send it right.',
      edit: {
        '} else {': '} else if (this.#compare(item, node.item) > 0) {',
      },
      shownBy: TIES,
    },
    'ties go left': {
      advice:
        'A card that ties goes left in your tree. That would work, but this task sends it right, which keeps equal cards in the order of their arrival. Go left only when the new item comes strictly first.',
      edit: { [IS_EARLIER]: 'this.#compare(item, node.item) <= 0' },
      shownBy: TIES,
    },
    'returns the new node': {
      advice:
        'Each new card takes the place of the whole tree. If your helper returns a subtree, then every call but the deepest must return the `node` that it was given. And `#root` should get a new node only while it is `null`.',
      edit: {
        [GO_LEFT]: 'return this.#addTo(node.left, item);',
        [GO_RIGHT]: 'return this.#addTo(node.right, item);',
      },
    },
    'the answer is dropped': {
      advice:
        '`find` gives `undefined` for a card below the root. A `return` ends only its own call, so a card that is found deep down must be handed back by every call on the way up. Is there a recursive call with no `return` before it?',
      edit: {
        [LOOK_LEFT]: 'if (order < 0) this.#findIn(node.left, wanted);',
        [LOOK_RIGHT]: 'else this.#findIn(node.right, wanted);',
      },
      shownBy: 'find returns a card from further down',
    },
    'finds only the root': {
      advice:
        '`find` gives `null` for a card that hangs just below the root. Check that it goes down on the same side as `add` does, and that it returns what a recursive call finds there.',
      edit: { 'order < 0': 'order > 0' },
      shownBy: 'find returns a card from further down',
    },
    'returns what it was asked for': {
      advice:
        '`find` hands back `wanted` itself. Two cards can tie without being the same card, so return the node’s item.',
      edit: { 'return node.item;': 'return wanted;' },
      shownBy:
        'Asked for one nine, find returns the nine that the tree holds',
    },
    'finds by identity': {
      advice:
        '`find` knows a card that was added, but not another that ties with it. `===` asks whether two cards are the same object. Ask whether `#compare` gives zero.',
      edit: { 'order === 0': 'wanted === node.item' },
      shownBy:
        'Asked for one nine, find returns the nine that the tree holds',
    },
    'looks on both sides': {
      advice:
        'Your answers are right, but `find` looks on both sides of a node, so it may visit the whole tree. The sign of the comparison says which side the card must be on. Leave the other alone.',
      edit: {
        [LOOK_LEFT]: '',
        [LOOK_RIGHT]:
          'return this.#findIn(node.left, wanted) ?? this.#findIn(node.right, wanted);',
      },
    },
  },
};
