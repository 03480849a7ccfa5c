import { fieldsOf, partsOf } from 'faceup/card-tests';
import type { TreeNode } from './given.ts';

/** Where each item hangs, such as `root.left.right`. */
export type Places<T> = [place: string, item: T][];

/** A tree that has renamed `#root` is read from its first node. */
function rootOf(tree: object): unknown {
  const fields = fieldsOf(tree);
  if (fields.has('#root')) return fields.get('#root');
  return partsOf(tree).find((part) => 'item' in part);
}

export function placesIn<T>(tree: object): Places<T> {
  const places: Places<T> = [];
  function visit(at: unknown, place: string, above: unknown[]): void {
    if (!at) return;
    const { item, left, right } = at as TreeNode<T>;
    places.push([place, item]);
    if (above.includes(at)) return;
    visit(left, `${place}.left`, [...above, at]);
    visit(right, `${place}.right`, [...above, at]);
  }
  visit(rootOf(tree), 'root', []);
  return places;
}
