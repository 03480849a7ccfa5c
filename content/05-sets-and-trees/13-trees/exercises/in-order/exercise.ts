import type { ExerciseSpec } from 'faceup/exercise';

const LEFT = 'yield* this.#walk(node.left);';
const ITEM = 'yield node.item;';
const RIGHT = 'yield* this.#walk(node.right);';
const ROOT = '#root: TreeNode<T> | null = null;';
const STACK = 'const waiting: TreeNode<T>[] = [];';
const STACK_FIELD = `${ROOT} readonly #waiting: TreeNode<T>[] = [];`;

const LOWEST_FIRST = 'A loop sees every card, lowest first';

export const exercise: ExerciseSpec = {
  title: 'Loop over a tree',
  task: `Finish the iterator, so that \`for (const card of tree)\` sees every
    item in order, from the far left of the tree to the far right. Looking
    must not change the tree, and any number of loops may be looking at
    once. Nothing is added while a loop runs.

    A loop may stop early, so do not gather all the items first. Go only as
    far as the next one that is asked for.`,
  hints: [
    'The iterator has no parameter, so it cannot call itself on a subtree. Give it a helper that takes a node.',
    'Make the helper a generator too: `*#walk(node: TreeNode<T> | null): Generator<T>`. It is the in-order walk of the lesson, with `yield` where that one printed.',
    'For `null`, return. Otherwise `yield* this.#walk(node.left)`, then `yield node.item`, and then the right. The iterator itself is `yield* this.#walk(this.#root)`.',
  ],
  mistakes: {
    'pre-order': {
      advice:
        'Each node comes out before its left subtree, which is pre-order. But everything on the left is lower. Yield a node’s item after its left subtree, and before its right.',
      edit: { [`${LEFT} ${ITEM}`]: `${ITEM} ${LEFT}` },
      shownBy: LOWEST_FIRST,
    },
    'post-order': {
      advice:
        'Each node comes out after both of its subtrees, so the root is last. Its item belongs between the left subtree and the right.',
      edit: { [`${ITEM} ${RIGHT}`]: `${RIGHT} ${ITEM}` },
      shownBy: LOWEST_FIRST,
    },
    'right to left': {
      advice:
        'The cards come out highest first. Walk the left subtree before the node, and the right one after it.',
      edit: {
        [`${LEFT} ${ITEM} ${RIGHT}`]: `${RIGHT} ${ITEM} ${LEFT}`,
      },
      shownBy: LOWEST_FIRST,
    },
    'the subtrees are dropped': {
      advice:
        'Only the root comes out. Calling a generator runs none of its body: it only makes an iterator. To pass on the items of a subtree, put `yield*` before the call.',
      edit: {
        [LEFT]: 'this.#walk(node.left);',
        [RIGHT]: 'this.#walk(node.right);',
      },
      shownBy: LOWEST_FIRST,
    },
    'yields the nodes': {
      advice:
        'The order is right, but the loop is given nodes, with which it could rearrange your tree. Yield each node’s `item`.',
      edit: { [ITEM]: 'yield node as T;' },
      shownBy: LOWEST_FIRST,
    },
    'one stack for all loops': {
      advice:
        'One loop works, but a second loop that starts inside it disturbs it. Do they keep their place in a field, such as one stack of waiting nodes? A field belongs to the tree, and the place belongs to one loop. Make it a local variable of the iterator.',
      file: 'other.ts',
      edit: {
        [ROOT]: STACK_FIELD,
        [STACK]: 'const waiting = this.#waiting;',
      },
      also: [
        {
          file: 'other.ts',
          edit: {
            [ROOT]: STACK_FIELD,
            [STACK]:
              'const waiting = this.#waiting; waiting.length = 0;',
          },
        },
      ],
      shownBy: 'One loop can run inside another',
    },
    'gathers everything first': {
      advice:
        'The order is right, but a loop pays for much of the tree in one go, though it may stop at the next item. Are the items gathered into an array? Yield each one as the walk reaches it.',
      edit: {
        'yield* this.#walk(this.#root);':
          'yield* [...this.#walk(this.#root)];',
      },
      also: [
        { edit: { [RIGHT]: 'yield* [...this.#walk(node.right)];' } },
      ],
    },
  },
};
