import type { Term } from 'faceup/terms';

export const terms: Term[] = [
  {
    term: 'recursion',
    meaning:
      'Solving a problem with a function that calls itself on a smaller problem of the same kind.',
    heading: 'a-function-that-calls-itself',
  },
  {
    term: 'base case',
    meaning:
      'A case that a recursive function answers without calling itself. Every chain of calls must reach one.',
    heading: 'a-function-that-calls-itself',
  },
  {
    term: 'binary search',
    meaning:
      'Finding an item in a sorted array by looking at the middle, and going on in the half where it must be.',
    heading: 'half-at-a-time',
  },
  {
    term: 'node',
    meaning:
      'One of the objects of a tree. It holds an item, and references to the nodes just below it.',
    heading: 'a-tree-of-cards',
  },
  {
    term: 'root',
    meaning: 'The top node of a tree, where every search begins.',
    heading: 'a-tree-of-cards',
  },
  {
    term: 'subtree',
    meaning: 'A node together with everything below it.',
    heading: 'a-tree-of-cards',
  },
  {
    term: 'binary search tree',
    meaning:
      'A tree in which each node has the earlier items in its left subtree, and the others in its right.',
    heading: 'a-tree-of-cards',
  },
  {
    term: 'pre-order',
    meaning:
      'The walk of a tree that takes a node, then its left subtree, then its right.',
    heading: 'every-card-in-turn',
  },
  {
    term: 'in-order',
    meaning:
      'The walk of a tree that takes the left subtree, then the node, then the right subtree. It reads a search tree in sorted order.',
    heading: 'every-card-in-turn',
  },
  {
    term: 'height',
    meaning:
      'The number of nodes on the longest path down from a tree’s root. Some books count the arrows, which gives one less.',
    heading: 'a-sorted-deal',
  },
  {
    term: 'balanced tree',
    meaning:
      'A search tree that rearranges its nodes to keep its height O(log n), in whatever order the items arrive.',
    heading: 'a-sorted-deal',
  },
  {
    term: 'big O',
    meaning:
      'A name for how work grows with the number of items, n, leaving out fixed factors: O(1), O(log n), O(n), O(n²). Strictly, it says “no faster than this”.',
    heading: 'names-for-the-lines',
  },
];
