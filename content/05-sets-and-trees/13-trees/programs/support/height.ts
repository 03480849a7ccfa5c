import type { TreeNode } from './tree-node.ts';

export function height<T>(node: TreeNode<T> | null): number {
  if (node === null) return 0;
  return 1 + Math.max(height(node.left), height(node.right));
}
