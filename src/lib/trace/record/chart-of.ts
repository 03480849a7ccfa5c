import {
  and,
  type AnyStateMachine,
  type AnyStateNode,
  type AnyTransitionDefinition,
  not,
  type StateValue,
} from 'xstate';
import type { Chart, ChartEdge, ChartState } from '#lib/trace/chart.ts';
import { isInert } from './configurations.ts';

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
  const [root, ...states] = nodesUnder(machine.root).map(describeState);
  const edges = transitionsOf(machine).flatMap(edgesOf);
  return { states, edges, ...((root.type || root.invokes) && { root }) };
}

function describeState(node: AnyStateNode): ChartState {
  const { parent = node, type, invoke } = node;
  return {
    id: stateId(node),
    name: node.key,
    parent: stateId(parent) || null,
    initial: parent.type !== 'parallel' && parent.initial.target[0] === node,
    final: type === 'final',
    description: node.description ?? '',
    // Each delay adds an action of its own, after those that were written.
    entry: node.entry.slice(0, [node.config.entry ?? []].flat().length).map(nameOf),
    ...(invoke.length > 0 && { invokes: invoke.map((_, index) => actorName(node, index)) }),
    ...((type === 'parallel' || type === 'history') && { type }),
  };
}

/** What was written of it: its name in `setup`, its id, or its machine's or function's name. */
function actorName(node: AnyStateNode, index: number): string {
  const { src, id } = [node.config.invoke!].flat()[index] as { src: unknown; id?: string };
  const logic = src as { config?: { id?: string; name?: string } };
  return typeof src === 'string'
    ? src
    : (id ?? logic.config?.id ?? (logic.config?.name || 'actor'));
}

/** A transition has an edge to each of its targets. */
export function edgesOf(transition: AnyTransitionDefinition): ChartEdge[] {
  const { source, target, guard } = transition;
  return (target?.length ? target : [null]).map((node) => ({
    from: stateId(source) || null,
    to: (node && stateId(node)) || null,
    ...causeOf(transition),
    guard: guard === undefined ? null : guardText(guard),
  }));
}

/** xstate's own events end in ids that no one wrote. */
function causeOf(transition: AnyTransitionDefinition): Pick<ChartEdge, 'event' | 'kind'> {
  const { eventType: event, source, delay } = transition as typeof transition & { delay?: unknown };
  if (delay !== undefined) {
    return { event: `after ${delay}${typeof delay === 'number' ? ' ms' : ''}`, kind: 'delay' };
  }
  const [, news, id] = /^xstate\.(done|error|snapshot)\.(?:actor\.)?(.*)/.exec(event) ?? [];
  if (!news) return isInert(transition) ? { event, kind: 'forbidden' } : { event };
  const index = source.invoke.findIndex((invoked) => invoked.id === id);
  const name = index >= 0 ? actorName(source, index) : id.startsWith('state.') ? source.key : id;
  return { event: `${name} ${news}`, kind: 'actor' };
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
