import ts from 'typescript';
import type { ScopeKind } from '#lib/trace/program.ts';
import { importedNames } from './modules.ts';
import { LexicalScope } from './scopes.ts';
import {
  boundNames,
  hasModifier,
  isAssignment,
  isErased,
  isFunctionWithBody,
  isSuperCall,
} from './syntax.ts';

export interface Analysis {
  /** In order of index. */
  readonly scopes: ReadonlyMap<ts.Node, LexicalScope>;
  /** The names used as values that nothing here declares: imports and globals, with their uses. */
  readonly freeNames: ReadonlyMap<string, readonly ts.Node[]>;
}

/** Finds a file's scopes, what each declares, and which variables closures capture. */
export function analyse(file: ts.SourceFile, firstIndex: number, sloppy: boolean): Analysis {
  const scopes = new Map<ts.Node, LexicalScope>();
  const uses: { node: ts.Node; name: string; scope: LexicalScope }[] = [];

  const open = (node: ts.Node, kind: ScopeKind, parent: LexicalScope | null): LexicalScope => {
    const scope = new LexicalScope(firstIndex + scopes.size, kind, node, parent);
    scopes.set(node, scope);
    if (kind === 'function') declareOnEntry(node, scope);
    return scope;
  };

  const visit = (node: ts.Node, outer: LexicalScope): void => {
    if (isErased(node) || ts.isImportDeclaration(node) || ts.isExportDeclaration(node)) return;
    if (ts.isIdentifier(node) && isUse(node)) uses.push({ node, name: node.text, scope: outer });
    if (usesThis(node)) uses.push({ node, name: 'this', scope: outer });
    if (awaits(node)) outer.frame.suspends = outer.frame.awaits = true;
    declare(node, outer);
    const kind = scopeKindOf(node);
    const inner = kind ? open(node, kind, outer) : outer;
    ts.forEachChild(node, (child) =>
      visit(child, ts.isComputedPropertyName(child) ? outer : inner),
    );
  };

  const top = open(file, 'module', null);
  file.statements.forEach((statement) => visit(statement, top));

  const freeNames = new Map<string, ts.Node[]>();
  for (const { node, name, scope } of uses) {
    if (name === 'this') declareThis(scope);
    // Outside strict mode, assigning to an undeclared name makes a global.
    const isAssigned = isAssignment(node.parent) && node.parent.left === node;
    if (sloppy && isAssigned && !scope.find(name)) top.declare(name, 0);
    const binding = scope.find(name);
    if (binding) binding.captured ||= binding.scope.frame !== scope.frame;
    else if (freeNames.has(name)) freeNames.get(name)!.push(node);
    else freeNames.set(name, [node]);
  }
  for (const scope of scopes.values()) scope.assignSlots();
  return { scopes, freeNames };
}

function scopeKindOf(node: ts.Node): ScopeKind | null {
  if (isFunctionWithBody(node) || ts.isClassStaticBlockDeclaration(node)) return 'function';
  if (ts.isPropertyDeclaration(node)) return node.initializer ? 'function' : null;
  if (ts.isBlock(node)) return scopeKindOf(node.parent) === 'function' ? null : 'block';
  const isBlock =
    ts.isCaseBlock(node) ||
    ts.isCatchClause(node) ||
    ts.isModuleBlock(node) ||
    ts.isForStatement(node) ||
    ts.isForInStatement(node) ||
    ts.isForOfStatement(node);
  return isBlock ? 'block' : null;
}

function declareOnEntry(node: ts.Node, scope: LexicalScope): void {
  if (ts.isClassElement(node)) scope.declare('this', 0, !isDerivedConstructor(node));
  if (!isFunctionWithBody(node)) return;
  scope.suspends = !!node.asteriskToken || hasModifier(node, ts.SyntaxKind.AsyncKeyword);
  for (const { name } of node.parameters) {
    for (const { text } of boundNames(name)) scope.declare(text, 0, true);
  }
}

export function isDerivedConstructor(node: ts.Node): boolean {
  if (!ts.isConstructorDeclaration(node)) return false;
  return !!node.parent.heritageClauses?.some(({ token }) => token === ts.SyntaxKind.ExtendsKeyword);
}

/** A plain function shows `this` only if it uses it. */
function declareThis(scope: LexicalScope): void {
  const { frame } = scope;
  if (frame.kind !== 'function' || frame.bindings.has('this')) return;
  if (!ts.isArrowFunction(frame.node)) frame.declare('this', 0, true);
  else if (frame.parent) declareThis(frame.parent);
}

function declare(node: ts.Node, scope: LexicalScope): void {
  if (ts.isVariableDeclaration(node)) {
    const isVar = ts.isVariableDeclarationList(node.parent) && isVarList(node.parent);
    for (const { text } of boundNames(node.name)) {
      if (isVar) scope.varScope.declare(text, 0).hoisted = true;
      else scope.declare(text, node.end);
    }
  } else if (ts.isFunctionDeclaration(node) && node.name) {
    scope.declare(node.name.text, 0);
  } else {
    const name = declaredObjectName(node);
    if (name) scope.declare(name.text, node.end);
  }
}

export function isVarList(list: ts.VariableDeclarationList): boolean {
  return (list.flags & ts.NodeFlags.BlockScoped) === 0;
}

/** The name of a class, enum or namespace declaration. */
export function declaredObjectName(node: ts.Node): ts.Identifier | undefined {
  if (ts.isClassDeclaration(node) || ts.isEnumDeclaration(node)) return node.name;
  const isNamespace = ts.isModuleDeclaration(node) && !ts.isModuleDeclaration(node.parent);
  return isNamespace && ts.isIdentifier(node.name) ? node.name : undefined;
}

export function isUse(node: ts.Identifier): boolean {
  const parent: ts.Node & { name?: ts.Node; label?: ts.Node; propertyName?: ts.Node } = node.parent;
  if (ts.isShorthandPropertyAssignment(parent)) return true;
  return parent.name !== node && parent.label !== node && parent.propertyName !== node;
}

function usesThis(node: ts.Node): boolean {
  return node.kind === ts.SyntaxKind.ThisKeyword || isSuperCall(node);
}

function awaits(node: ts.Node): boolean {
  return ts.isAwaitExpression(node) || (ts.isForOfStatement(node) && !!node.awaitModifier);
}

/** Those of `names` that a file uses as values, and neither declares nor imports. */
export function namesFree(source: ts.SourceFile, names: readonly string[]): string[] {
  const written = names.filter((name) => source.text.includes(name));
  if (written.length === 0) return [];
  const [{ freeNames }, imported] = [analyse(source, 0, false), importedNames(source)];
  return written.filter((name) => freeNames.has(name) && !imported.includes(name));
}
