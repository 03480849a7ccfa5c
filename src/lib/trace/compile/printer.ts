import ts from 'typescript';
import { NONE } from '#lib/trace/format.ts';
import { MARK, type Site, type SiteKind } from '#lib/trace/program.ts';
import type { Analysis } from './analyse.ts';
import { extentOf } from './extent.ts';
import { importedNames } from './modules.ts';
import type { Binding, LexicalScope } from './scopes.ts';
import { isErased } from './syntax.ts';

/** Gives the text that takes a node's place, or nothing to leave the node as it is. */
export type Rewrite = (printer: Printer, node: ts.Node) => string | undefined;

/** A call to the recorder. The names are those of `Hooks`. */
export function hook(name: string, ...values: (string | number)[]): string {
  return `${MARK}.${name}(${values.join(', ')})`;
}

export function instanceName(scope: LexicalScope): string {
  return `${MARK}${scope.index}`;
}

/** Copies a file's text node by node, and keeps track of the scopes that the copy is in. */
export class Printer {
  /** The scopes whose instances can be named here. Not yet a function's own, in its parameters. */
  readonly #open: LexicalScope[] = [];
  #temporaries = { next: 0, most: 0 };

  constructor(
    readonly source: ts.SourceFile,
    private readonly analysis: Analysis,
    readonly file: number,
    private readonly sites: Site[],
    private readonly rewrite: Rewrite,
  ) {}

  print(node: ts.Node): string {
    if (isErased(node)) return node.getText(this.source);
    return this.rewrite(this, node) ?? this.copy(node);
  }

  /** The node's own text around its printed children, some of which `replace` may supply. */
  copy(node: ts.Node, replace?: (child: ts.Node) => string | undefined): string {
    let text = '';
    let position = node.getStart(this.source);
    ts.forEachChild(node, (child) => {
      if (child.pos === child.end) return;
      text += this.source.text.slice(position, child.getStart(this.source));
      text += replace?.(child) ?? this.print(child);
      position = child.end;
    });
    return text + this.source.text.slice(position, node.end);
  }

  scopeOf(node: ts.Node): LexicalScope {
    return this.analysis.scopes.get(node)!;
  }

  get scope(): LexicalScope {
    return this.#open.at(-1)!;
  }

  /** Code for the innermost scope instance. */
  get instance(): string {
    const scope = this.#open.findLast(({ instanced }) => instanced);
    return scope ? instanceName(scope) : String(NONE);
  }

  /** Code for the running function's instance. */
  get frame(): string {
    return instanceName(this.scope.frame);
  }

  within(scope: LexicalScope, print: () => string): string {
    this.#open.push(scope);
    const text = print();
    this.#open.pop();
    return text;
  }

  /** Prints the inside of one activation, and gives the names of the temporaries it needs. */
  activation(print: () => string): { text: string; temporaries: string[] } {
    const outer = this.#temporaries;
    const inner = (this.#temporaries = { next: 0, most: 0 });
    const text = print();
    this.#temporaries = outer;
    return { text, temporaries: Array.from({ length: inner.most }, (_, n) => `${MARK}t${n}`) };
  }

  temporary(): string {
    const index = this.#temporaries.next++;
    this.#temporaries.most = Math.max(this.#temporaries.most, index + 1);
    return `${MARK}t${index}`;
  }

  /** No temporary outlives its statement. Reusing them keeps stack frames small. */
  releaseTemporaries(): void {
    this.#temporaries.next = 0;
  }

  step(kind: SiteKind, node: ts.Node, end = node.end): string {
    const start = node.getStart(this.source);
    const line = this.source.getLineAndCharacterOfPosition(start).line + 1;
    const place = { file: this.file, line, start, end, scope: this.scope.index };
    this.sites.push({ kind, ...place, ...extentOf(kind, node, end) });
    const name = this.scope.frame.suspends ? 'stepOn' : 'step';
    return hook(name, this.sites.length - 1, this.instance);
  }

  /** The variable that a name means at a node, if its instance can be named here. */
  binding(name: string, at: ts.Node): Binding | undefined {
    const owner = ts.findAncestor(at, (node) => this.analysis.scopes.has(node))!;
    const binding = this.scopeOf(owner).find(name);
    return binding && this.#open.includes(binding.scope) ? binding : undefined;
  }

  /** True if the file does not declare it. */
  isFree(name: ts.Identifier): boolean {
    return !!this.analysis.freeNames.get(name.text)?.includes(name);
  }

  isImport(name: ts.Identifier): boolean {
    return this.isFree(name) && importedNames(this.source).includes(name.text);
  }

  /** Evaluates `code`, notes the variable's new value, and gives what `code` gave. */
  noteVariable(binding: Binding | undefined, code = '0'): string {
    if (!binding) return code;
    const { scope, slot, name } = binding;
    const noted = hook('set', code, instanceName(scope.holder), slot, name);
    if (!ts.isModuleBlock(scope.node)) return noted;
    // A variable that a namespace exports is one of its fields too.
    return hook('put', noted, scope.node.parent.name.text, JSON.stringify(name));
  }
}
