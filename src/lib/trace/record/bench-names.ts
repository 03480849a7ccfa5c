import { objectName } from '#lib/trace/bench.ts';
import { Instance, NONE } from '#lib/trace/format.ts';
import type { Program } from '#lib/trace/program.ts';
import type { Hooks } from './hooks.ts';
import type { Objects } from './objects.ts';
import { isObject } from './originals.ts';
import type { Evaluate } from './prober.ts';

/** Where calls are made. `given` is what a machine hands its guards and actions. */
export interface Place {
  readonly evaluate: Evaluate;
  readonly scope: number;
  readonly instance: number;
  readonly given: { readonly context?: unknown; readonly event?: unknown };
}

interface Resolved {
  /** The values of names that the code at the place cannot see. */
  readonly lent: Record<string, unknown>;
  /** The variables that it can see. The calls' own code does not note writes to them. */
  readonly variables: { name: string; owner: number; slot: number }[];
}

const UNKNOWN = Symbol();

/** Finds what the names in a call mean. The Bench reaches further than the code at its step could. */
export class BenchNames {
  /** The top levels of earlier visits, latest first, and then of files, the main one first. */
  readonly #tops: { evaluate: Evaluate; scope: number }[] = [];
  readonly #privateFields = new WeakMap<object, Map<string, unknown>>();
  atTop!: Evaluate;

  /** Keeps hold of the objects and private fields that `wanted` names, which nothing can find later. */
  constructor(
    private readonly program: Program,
    private readonly objects: Objects,
    private readonly hooks: Hooks,
    wanted: ReadonlySet<string>,
  ) {
    const [meet, setPrivate] = [objects.meet.bind(objects), hooks.setPrivate.bind(hooks)];
    const { objects: table } = objects.log.tables;
    if ([...wanted].some((name) => /\d$/.test(name))) {
      objects.meet = (object) => {
        const [next, id] = [table.length, meet(object)];
        const name = id === next && objectName(objects.typeOf(id).name, table.get(id, 1));
        if (name && wanted.has(name)) Reflect.set(globalThis, name, object);
        return id;
      };
    }
    hooks.setPrivate = (result, object, token, value) => {
      const name = token.slice(1, token.indexOf(' '));
      if (wanted.has(name)) {
        this.#privateFields.set(object, new Map(this.#privateFields.get(object)).set(name, value));
      }
      return setPrivate(result, object, token, value);
    };
  }

  addModule(evaluate: Evaluate, instance: number): void {
    this.atTop ??= evaluate;
    const scope = this.objects.log.tables.instances.get(instance, Instance.scope);
    this.#tops.push({ evaluate, scope });
  }

  addVisit(evaluate: Evaluate, scope: number): void {
    this.#tops.unshift({ evaluate, scope });
  }

  resolve(names: readonly string[], place: Place): Resolved {
    const { lent, variables }: Resolved = { lent: {}, variables: [] };
    const { log } = this.objects;
    for (const name of names.filter((one) => !one.startsWith('#'))) {
      const variable = this.#variable(name, place);
      if (variable && read(() => place.evaluate(name)) !== UNKNOWN) variables.push(variable);
      const value = variable ? UNKNOWN : log.look(() => this.#further(name, place));
      if (value !== UNKNOWN) lent[name] = value;
    }
    return { lent, variables };
  }

  #variable(name: string, place: Place): Resolved['variables'][number] | undefined {
    const { instances } = this.objects.log.tables;
    let owner = place.instance;
    for (let index = place.scope; index !== NONE && owner !== NONE;) {
      const { variables, instanced, parent } = this.program.scopes[index];
      const slot = variables.find((variable) => variable.name === name)?.slot;
      if (slot !== undefined) return { name, owner, slot };
      if (instanced) owner = instances.get(owner, Instance.parent);
      index = parent;
    }
    return undefined;
  }

  /** An import, a top-level name of any file, or a field of `this` or of a machine's game. */
  #further(name: string, { evaluate, given }: Place): unknown {
    const declares = (scope: number): boolean =>
      this.program.scopes[scope].variables.some((variable) => variable.name === name);
    const context = isObject(given.context) ? given.context : {};
    const holders = [read(() => evaluate('this')), given, context, ...Object.values(context)];
    const readers = [
      ...this.#tops.filter(({ scope }) => declares(scope)).map((top) => () => top.evaluate(name)),
      ...[...this.hooks.moduleNames.values()].filter(has(name)).map((imports) => imports[name]),
      ...holders.filter(isObject).map((holder) => () => this.#field(holder, name)),
    ];
    for (const reader of readers) {
      const value = read(reader);
      if (value !== UNKNOWN) return value;
    }
    return UNKNOWN;
  }

  #field(holder: object, name: string): unknown {
    if (has(name)(holder)) return Reflect.get(holder, name);
    const hidden = this.#privateFields.get(holder);
    return hidden?.has(name) ? hidden.get(name) : UNKNOWN;
  }
}

const has =
  (name: string) =>
  (holder: object): boolean =>
    Object.hasOwn(holder, name);

/** A variable cannot be read before its line has run. */
function read(reader: () => unknown): unknown {
  try {
    return reader();
  } catch {
    return UNKNOWN;
  }
}
