import { expect, test } from 'vitest';
import { open } from './support.ts';

const searchTree = (members: string): string => `import { TreeNode } from './given.ts';
export class SearchTree {
  #root = null; #compare;
  constructor(compare) { this.#compare = compare; }
  ${members}
}`;

const ADD = `add(item) {
  if (!this.#root) { this.#root = new TreeNode(item); return; }
  for (let at = this.#root; ; ) {
    const side = this.#compare(item, at.item) < 0 ? 'left' : 'right';
    if (!at[side]) { at[side] = new TreeNode(item); return; }
    at = at[side];
  }
}`;

const FIND = `find(wanted, at = this.#root) {
  if (!at) return null;
  const order = this.#compare(wanted, at.item);
  return order === 0 ? at.item : this.find(wanted, order < 0 ? at.left : at.right);
}`;

const BOTH = searchTree(ADD + FIND);
const UNWRITTEN = 'find() { throw new Error("Not yet."); }';

const iterable = (members: string): string => `import { hang, TreeNode } from './given.ts';
export class SearchTree {
  #root = null; #compare;
  constructor(compare) { this.#compare = compare; }
  add(item) { if (this.#root) hang(this.#root, item, this.#compare); else this.#root = new TreeNode(item); }
  ${members}
}`;

const WALK = `*[Symbol.iterator](at = this.#root) {
  if (!at) return;
  for (const item of this[Symbol.iterator](at.left)) yield item;
  yield at.item;
  for (const item of this[Symbol.iterator](at.right)) yield item;
}`;

const BY_HAND = `[Symbol.iterator]() {
  const path = [];
  const descend = (at) => { for (; at; at = at.left) path.push(at); };
  descend(this.#root);
  return { next() {
    const at = path.pop();
    if (!at) return { done: true };
    descend(at.right);
    return { value: at.item };
  } };
}`;

/** What each answer must get: a pass, the advice of a mistake, or a failure with no advice. */
type Answer = [name: string, code: string, verdict: string];

const ANSWERS: Record<string, Answer[]> = {
  'trees/search-tree': [
    ['a loop and a default parameter', BOTH, 'passes'],
    ['a renamed root', BOTH.replaceAll('#root', '#top'), 'passes'],
    [
      'a tree that copies its path',
      searchTree(`add(item) {
        const put = (at) => {
          if (!at) return { item, left: null, right: null };
          const side = this.#compare(item, at.item) < 0 ? 'left' : 'right';
          return { ...at, [side]: put(at[side]) };
        };
        this.#root = put(this.#root);
      } ${FIND}`),
      'passes',
    ],
    [
      'a node put in a local variable',
      searchTree(`add(item) {
        if (!this.#root) { this.#root = new TreeNode(item); return; }
        let at = this.#root;
        while (at) at = this.#compare(item, at.item) < 0 ? at.left : at.right;
        at = new TreeNode(item);
      } ${UNWRITTEN}`),
      'the new node is dropped',
    ],
    [
      'swapped sides, before find is written',
      searchTree(ADD.replace('< 0', '> 0') + UNWRITTEN),
      'the sides are swapped',
    ],
    [
      'an add that first asks find',
      BOTH.replace('add(item) {', 'add(item) { if (this.find(item) !== null) return;'),
      'equal cards vanish',
    ],
    ['a missing return', BOTH.replace(': this.find', ': void this.find'), 'the answer is dropped'],
    ['a right add alone', searchTree(ADD + UNWRITTEN), 'fails'],
    ['a zero taken for nothing', BOTH.replace('? at.item', '? at.item || null'), 'fails'],
    ['undefined for a miss', BOTH.replace('return null', 'return undefined'), 'fails'],
    ['an add that overwrites a child', BOTH.replace('if (!at[side])', 'if (true)'), 'fails'],
    [
      'ranks compared directly',
      BOTH.replace('this.#compare(item, at.item)', '(item.rank - at.item.rank)'),
      'fails',
    ],
    [
      'one comparator for all trees',
      BOTH.replace('#compare;', '').replaceAll('this.#compare', 'order_') + 'let order_;',
      'fails',
    ],
  ],
  'trees/in-order': [
    ['loops in place of yield*', iterable(WALK), 'passes'],
    ['next written by hand', iterable(BY_HAND), 'passes'],
    [
      'a stack in pre-order',
      iterable(`*[Symbol.iterator]() {
        for (const stack = [this.#root]; stack.length > 0; ) {
          const at = stack.pop();
          if (at) { yield at.item; stack.push(at.right, at.left); }
        }
      }`),
      'pre-order',
    ],
    [
      'next written by hand, on a field',
      iterable('#path = [];' + BY_HAND.replace('path = []', 'path = this.#path')),
      'one stack for all loops',
    ],
    [
      'a field that each loop replaces',
      iterable(`#path = [];
      *[Symbol.iterator]() {
        this.#path = [];
        for (let at = this.#root; at || this.#path.length > 0; at = at.right) {
          for (; at; at = at.left) this.#path.push(at);
          at = this.#path.pop();
          yield at.item;
        }
      }`),
      'one stack for all loops',
    ],
    [
      'an array of everything',
      iterable(`[Symbol.iterator]() {
        const all = (at) => (at ? [...all(at.left), at.item, ...all(at.right)] : []);
        return all(this.#root).values();
      }`),
      'gathers everything first',
    ],
    ['a skipped zero', iterable(WALK.replace('yield at', 'if (at.item) yield at')), 'fails'],
    [
      'a walk that cuts links',
      iterable(WALK.replace('yield at', 'at.left = null; yield at')),
      'fails',
    ],
  ],
};

for (const [id, answers] of Object.entries(ANSWERS)) {
  test(`${id} judges answers that are written unlike its own`, async () => {
    const { check } = await open(id);
    for (const [name, code, verdict] of answers) {
      const { passed, problem, mistake } = await check(code);
      expect(problem, name).toBeNull();
      expect.soft(passed ? 'passes' : (mistake?.name ?? 'fails'), name).toBe(verdict);
    }
  });
}
