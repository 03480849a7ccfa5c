import type { AnyStateMachine, AnyStateNode, AnyTransitionDefinition } from 'xstate';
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
    edges: transitionsOf(machine).map(describeEdge),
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

function describeEdge({ source, target, eventType, guard }: AnyTransitionDefinition): ChartEdge {
  return {
    from: stateId(source) || null,
    to: (target?.[0] && stateId(target[0])) || null,
    event: eventType.replace(/^xstate\.(after)\.(\w+)\..*|^xstate\.(done)\..*/, '$1$3 $2').trim(),
    guard: guard === undefined ? null : nameOf(guard),
  };
}

/** The name of a guard or action, however it was written. */
function nameOf(reference: unknown): string {
  if (typeof reference === 'string') return reference;
  const { type, name, guards } = reference as { type?: string; name?: string; guards?: unknown[] };
  if (guards && name === 'not') return `not ${nameOf(guards[0])}`;
  if (guards) return guards.map(nameOf).join(` ${name} `);
  return type?.replace(/^xstate\./, '') ?? (name || 'inline');
}
