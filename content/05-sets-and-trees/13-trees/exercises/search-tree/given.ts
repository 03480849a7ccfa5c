export {
  type Comparator,
  TreeNode,
} from '../../programs/support/tree-node.ts';
