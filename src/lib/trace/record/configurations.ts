// What follows from a set of active states, by xstate's rules, without running any guard.
import type { AnyStateNode, AnyTransitionDefinition } from 'xstate';

export const NEXT = 'next';
const WILDCARDS = [`${NEXT}.*`, '*'];

export const isLeaf = ({ type }: AnyStateNode): boolean =>
  type !== 'compound' && type !== 'parallel';

/** It only keeps an event from the states around it, as `next: undefined` does. */
export const isInert = ({ target, actions }: AnyTransitionDefinition): boolean =>
  !target?.length && actions.length === 0;

export interface NextRules {
  /** Whether `'*'` is there for `next`, and not for a player's moves. */
  readonly wildcards: boolean;
  isGuarded(transition: AnyTransitionDefinition): boolean;
}

/** What the `active` states from `node` down would do with `next`. Null if they leave it to a parent. */
export function answerToNext(
  node: AnyStateNode,
  active: readonly AnyStateNode[],
  rules: NextRules,
): 'takes' | 'forbids' | null {
  const inner = active
    .filter(({ parent }) => parent === node)
    .map((child) => answerToNext(child, active, rules));
  if (inner.includes('takes')) return 'takes';
  if (inner.includes('forbids')) return 'forbids';
  for (const event of rules.wildcards ? [NEXT, ...WILDCARDS] : [NEXT]) {
    for (const transition of node.transitions.get(event) ?? []) {
      // A wildcard that stays where it is would take `next` for ever.
      if (event === NEXT ? !isInert(transition) : transition.target?.length) return 'takes';
      if (!rules.isGuarded(transition)) return 'forbids';
    }
  }
  return null;
}

/** The innermost states after a transition. Other regions stay; history is only guessed. */
export function leavesAfter(
  before: readonly AnyStateNode[],
  { source, target = [] }: AnyTransitionDefinition,
): AnyStateNode[] {
  const isApart = (leaf: AnyStateNode): boolean =>
    [source, ...target].every((node) => inOtherRegion(leaf, node));
  return [...before.filter(isApart), ...target.flatMap(firstLeaves)].sort(
    (a, b) => a.order - b.order,
  );
}

function firstLeaves(node: AnyStateNode): AnyStateNode[] {
  if (isLeaf(node)) return [node];
  const inner =
    node.type === 'parallel'
      ? Object.values<AnyStateNode>(node.states).filter(({ type }) => type !== 'history')
      : node.initial.target;
  return inner.flatMap(firstLeaves);
}

function isWithin(node: AnyStateNode | undefined, outer: AnyStateNode): boolean {
  return !!node && (node === outer || isWithin(node.parent, outer));
}

function inOtherRegion(leaf: AnyStateNode, node: AnyStateNode): boolean {
  let shared = node;
  while (!isWithin(leaf, shared)) shared = shared.parent!;
  return shared !== node && shared.type === 'parallel';
}
