import { FIRST_SLOT, Instance, NONE, Step, type Tables } from '#lib/trace/format.ts';
import type { Packed } from '#lib/trace/packed.ts';
import type { Program, Scope, Variable } from '#lib/trace/program.ts';
import type { Field } from './heap.ts';
import type { Frame, Stack } from './stack.ts';
import { ABSENT, type Value, type Values } from './values.ts';
import type { Writes } from './writes.ts';

export type ScopeRole = 'block' | 'local' | 'closure' | 'module';

export interface ScopeView {
  readonly scope: Scope;
  /** With `scope`, it tells one activation from another. */
  readonly instance: number;
  readonly role: ScopeRole;
  readonly variables: readonly Field[];
}

/** What a frame could see at any time. */
export class Variables {
  constructor(
    private readonly program: Program,
    private readonly tables: Tables<Packed>,
    private readonly stack: Stack,
    private readonly writes: Writes,
    private readonly values: Values,
  ) {}

  /** From the inside out. A variable is listed once it has been declared. */
  scopesOf(frame: Frame, time: number): ScopeView[] {
    const views: ScopeView[] = [];
    let instance = this.tables.steps.get(frame.step, Step.scope);
    let isOwn = true;
    // A test that spans a loop's whole head comes after what the head declares.
    const reached = frame.site.kind === 'test' ? frame.site.end : frame.site.start;
    for (let index = frame.site.scope; index !== NONE && instance !== NONE;) {
      const scope = this.program.scopes[index];
      index = scope.parent;
      // A class's field may be compiled inside a scope that is not there when it runs.
      if (scope.instanced && this.stack.scopeOf(instance) !== scope) continue;
      const isShown = ({ captured, from }: Variable): boolean => {
        if (!isOwn) return captured || scope.kind === 'module';
        // A block that borrows its slots finds the values of its last pass in them.
        return scope.instanced || reached >= from;
      };
      const variables = this.#declared(scope.variables.filter(isShown), instance, time);
      views.push({ scope, instance, role: roleOf(scope, isOwn), variables });
      isOwn &&= scope.kind === 'block';
      if (scope.instanced) instance = this.stack.parentOf(instance);
    }
    return views;
  }

  /** The running function's own variables, outermost first; of two alike, the inner. */
  own(frame: Frame, time: number): Field[] {
    const scopes = this.scopesOf(frame, time);
    const own = scopes.slice(0, scopes.findIndex(({ scope }) => scope.kind !== 'block') + 1);
    const variables = own.reverse().flatMap((view) => view.variables);
    return [...new Map(variables.map((variable) => [variable.name, variable])).values()];
  }

  /** The variable that a name means in a frame, if it is one that can be read. */
  find(frame: Frame, name: string, time: number): Field | undefined {
    const view = this.scopesOf(frame, time).find(({ scope }) => {
      return scope.variables.some((variable) => variable.name === name);
    });
    return view?.variables.find((variable) => variable.name === name);
  }

  /** A frame's own `this`, or ABSENT. */
  receiverOf(frame: Frame, time: number): Value {
    const self = frame.scope.variables.find(({ name }) => name === 'this');
    return self ? this.read(frame.id, self.slot, time) : ABSENT;
  }

  read(instance: number, slot: number, time: number): Value {
    const write = this.writes.before(instance, slot, time);
    if (write !== NONE) return this.values.decode(this.writes.codeOf(write));
    if (slot >= this.stack.scopeOf(instance).size) return ABSENT;
    const { instances, given } = this.tables;
    return this.values.decode(
      given.get(instances.get(instance, Instance.given) + slot - FIRST_SLOT),
    );
  }

  #declared(variables: readonly Variable[], instance: number, time: number): Field[] {
    return variables.flatMap(({ name, slot, hoisted }) => {
      const value = this.read(instance, slot, time);
      if (value === ABSENT && !hoisted) return [];
      const cell = { owner: instance, key: slot };
      return [{ name, value: value === ABSENT ? undefined : value, cell }];
    });
  }
}

function roleOf({ kind }: Scope, isOwn: boolean): ScopeRole {
  if (kind === 'module') return 'module';
  if (!isOwn) return 'closure';
  return kind === 'block' ? 'block' : 'local';
}
