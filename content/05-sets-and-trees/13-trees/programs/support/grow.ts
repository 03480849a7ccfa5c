import { type Comparator, TreeNode } from './tree-node.ts';

/** Hangs a new node in the empty place where a search for it ends. */
export function hang<T>(
  root: TreeNode<T>,
  item: T,
  compare: Comparator<T>,
): void {
  let node: TreeNode<T> | null = root;
  while (node !== null) {
    const side: 'left' | 'right' =
      compare(item, node.item) < 0 ? 'left' : 'right';
    const below: TreeNode<T> | null = node[side];
    if (below === null) node[side] = new TreeNode(item);
    node = below;
  }
}

/** The root of the tree that grows from one item or more. */
export function grow<T>(
  [first, ...rest]: readonly T[],
  compare: Comparator<T>,
): TreeNode<T> {
  const root = new TreeNode(first);
  for (const item of rest) hang(root, item, compare);
  return root;
}
