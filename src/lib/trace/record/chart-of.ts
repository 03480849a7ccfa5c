import {
  and,
  type AnyStateMachine,
  type AnyStateNode,
  type AnyTransitionDefinition,
  not,
  type StateValue,
} from 'xstate';
import type { Chart, ChartEdge, ChartState } from '#lib/trace/chart.ts';

export const stateId = (node: AnyStateNode): string => node.path.join('.');

export function nodesUnder(node: AnyStateNode): AnyStateNode[] {
  return [node, ...Object.values<AnyStateNode>(node.states).flatMap(nodesUnder)];
}

/** Every transition, in the order of `Chart.edges`. */
export function transitionsOf(machine: AnyStateMachine): AnyTransitionDefinition[] {
  return nodesUnder(machine.root).flatMap((node) => [
    ...[...node.transitions.values()].flat(),
    ...(node.always ?? []),
  ]);
}

export function chartOf(machine: AnyStateMachine): Chart {
  return {
    states: nodesUnder(machine.root).slice(1).map(describeState),
    edges: transitionsOf(machine).flatMap(edgesOf),
  };
}

function describeState(node: AnyStateNode): ChartState {
  const parent = node.parent!;
  return {
    id: stateId(node),
    name: node.key,
    parent: stateId(parent) || null,
    initial: parent.type === 'parallel' || parent.initial.target[0] === node,
    final: node.type === 'final',
    description: node.description ?? '',
    entry: node.entry.map(nameOf),
  };
}

/** A transition has an edge to each of its targets. */
export function edgesOf(transition: AnyTransitionDefinition): ChartEdge[] {
  const { source, target, guard } = transition;
  return (target?.length ? target : [null]).map((node) => ({
    from: stateId(source) || null,
    to: (node && stateId(node)) || null,
    event: eventOf(transition),
    guard: guard === undefined ? null : guardText(guard),
  }));
}

/** xstate's own events end in ids that no one wrote. */
function eventOf(transition: AnyTransitionDefinition): string {
  const [, own] = /^xstate\.(after|done|error|snapshot)\./.exec(transition.eventType) ?? [];
  return own === 'after' && 'delay' in transition
    ? `after ${transition.delay}`
    : (own ?? transition.eventType);
}

interface Combined {
  readonly check?: unknown;
  readonly guards?: readonly unknown[];
  readonly stateValue?: StateValue;
}

/** The bundle renames xstate's functions, so a combinator is known by the `check` that it shares. */
function guardText(guard: unknown, isInner = false): string {
  const { check, guards, stateValue } = guard as Combined;
  const isLike = (sample: unknown): boolean => check === (sample as Combined).check;
  if (stateValue !== undefined) return `in ${pathsOf(stateValue).join(', ')}`;
  if (!guards) return nameOf(guard);
  const parts = guards.map((inner) => guardText(inner, true));
  if (isLike(not(() => true))) return `not ${parts[0]}`;
  const text = parts.join(isLike(and([])) ? ' and ' : ' or ');
  return isInner && parts.length > 1 ? `(${text})` : text;
}

function pathsOf(value: StateValue = ''): string[] {
  if (typeof value === 'string') return [value];
  return Object.entries(value).flatMap(([key, inner]) =>
    pathsOf(inner).map((path) => `${key}.${path}`),
  );
}

/** The name of a guard or action, however it was written. */
function nameOf(reference: unknown): string {
  if (typeof reference === 'string') return reference;
  const { type, name } = reference as { type?: string; name?: string };
  return type?.replace(/^xstate\./, '') ?? (name || 'inline');
}
