import ts from 'typescript';
import { FIRST_SLOT, NONE } from '#lib/trace/format.ts';
import type { Scope, ScopeKind } from '#lib/trace/program.ts';
import { classNameOf, nameOf } from './names.ts';

export interface Binding {
  readonly name: string;
  readonly scope: LexicalScope;
  readonly from: number;
  /** A parameter or `this`, known on entry. */
  readonly initial: boolean;
  hoisted: boolean;
  captured: boolean;
  declarations: number;
  slot: number;
}

/** A scope of the program's text, while it is being compiled. */
export class LexicalScope {
  readonly bindings = new Map<string, Binding>();
  suspends = false;
  awaits = false;
  #size = FIRST_SLOT;
  #nextSlot = FIRST_SLOT;

  constructor(
    readonly index: number,
    readonly kind: ScopeKind,
    readonly node: ts.Node,
    readonly parent: LexicalScope | null,
  ) {}

  /** The function or module that this scope is part of. */
  get frame(): LexicalScope {
    return this.kind === 'block' && this.parent ? this.parent.frame : this;
  }

  get instanced(): boolean {
    return this.kind !== 'block' || [...this.bindings.values()].some(({ captured }) => captured);
  }

  /** The scope whose instance holds this one's variables. */
  get holder(): LexicalScope {
    return this.instanced || !this.parent ? this : this.parent.holder;
  }

  declare(name: string, from: number, initial = false): Binding {
    const binding = this.bindings.get(name) ?? {
      ...{ name, from, initial, scope: this },
      ...{ hoisted: false, captured: false, declarations: 0, slot: NONE },
    };
    binding.declarations++;
    this.bindings.set(name, binding);
    return binding;
  }

  find(name: string): Binding | undefined {
    return this.bindings.get(name) ?? this.parent?.find(name);
  }

  /** Call on outer scopes first, once every capture is known. */
  assignSlots(): void {
    const bindings = [...this.bindings.values()];
    for (const binding of bindings) if (binding.initial) binding.slot = this.#nextSlot++;
    this.#size = this.#nextSlot;
    const { holder } = this;
    for (const binding of bindings) if (!binding.initial) binding.slot = holder.#nextSlot++;
  }

  toData(file: number): Scope {
    const source = this.node.getSourceFile();
    const isFunction = this.kind === 'function';
    return {
      kind: this.kind,
      name: isFunction ? nameOf(this.node) : '',
      className: isFunction ? classNameOf(this.node) : '',
      parent: this.parent?.index ?? NONE,
      file,
      line: source.getLineAndCharacterOfPosition(this.node.getStart()).line + 1,
      instanced: this.instanced,
      size: this.#size,
      suspends: this.suspends,
      awaits: this.awaits,
      variables: [...this.bindings.values()].map(({ name, slot, hoisted, captured, from }) => ({
        name,
        slot,
        hoisted,
        captured,
        from,
      })),
    };
  }

  /** Where a `var` declared here belongs. */
  get varScope(): LexicalScope {
    const stops = this.kind !== 'block' || ts.isModuleBlock(this.node);
    return stops || !this.parent ? this : this.parent.varScope;
  }
}
