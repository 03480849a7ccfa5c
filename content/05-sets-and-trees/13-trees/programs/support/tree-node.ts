export class TreeNode<T> {
  left: TreeNode<T> | null = null;
  right: TreeNode<T> | null = null;

  constructor(readonly item: T) {}
}

export type Comparator<T> = (a: T, b: T) => number;
