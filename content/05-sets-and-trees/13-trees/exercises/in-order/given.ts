export { hang } from '../../programs/support/grow.ts';
export {
  type Comparator,
  TreeNode,
} from '../../programs/support/tree-node.ts';
