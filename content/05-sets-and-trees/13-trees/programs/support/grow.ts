import { type Comparator, TreeNode } from './tree-node.ts';

export function withItem<T>(
  node: TreeNode<T> | null,
  item: T,
  compare: Comparator<T>,
): TreeNode<T> {
  if (node === null) return new TreeNode(item);
  if (compare(item, node.item) < 0) {
    node.left = withItem(node.left, item, compare);
  } else {
    node.right = withItem(node.right, item, compare);
  }
  return node;
}

/** The root of the tree that grows from one item or more. */
export function grow<T>(
  [first, ...rest]: readonly T[],
  compare: Comparator<T>,
): TreeNode<T> {
  const root = new TreeNode(first);
  for (const item of rest) withItem(root, item, compare);
  return root;
}
