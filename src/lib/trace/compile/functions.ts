import ts from 'typescript';
import { isDerivedConstructor } from './analyse.ts';
import { hook, instanceName, type Printer } from './printer.ts';
import type { LexicalScope } from './scopes.ts';
import { printStatements, watchThrows } from './statements.ts';
import { type FunctionNode, hasModifier, isFunctionWithBody } from './syntax.ts';

export function declareTemporaries(names: readonly string[]): string {
  return names.length > 0 ? `var ${names.join(', ')}; ` : '';
}

/** A block that enters a frame, runs what `print` gives, and leaves however that ends. */
export function printFrame(
  printer: Printer,
  scope: LexicalScope,
  print: () => string,
  directives = '',
): string {
  const frame = instanceName(scope);
  const enter = hook(scope.suspends ? 'begin' : 'enter', scope.index, printer.instance);
  const leave = hook(scope.suspends ? 'suspend' : 'leave', 0, frame);
  const initial = [...scope.bindings.values()].filter((binding) => binding.initial);
  const binds = initial.map(({ name }) => `${hook('bind', name)}; `).join('');
  const { text, temporaries } = printer.activation(() => printer.within(scope, print));
  const opening = `${directives}${declareTemporaries(temporaries)}const ${frame} = ${enter};`;
  return `{ ${opening} ${binds}${watchThrows(`{\n${text}}`, frame)} finally { ${leave}; } }`;
}

export function strictDirective(statements: readonly ts.Statement[]): string {
  for (const node of statements) {
    if (!ts.isExpressionStatement(node) || !ts.isStringLiteral(node.expression)) break;
    if (node.expression.getText().slice(1, -1) === 'use strict') return '"use strict"; ';
  }
  return '';
}

export function printFunction(printer: Printer, node: FunctionNode, nameless = false): string {
  return printer.copy(node, (child) => {
    if (child === node.body) return printFunctionBody(printer, node);
    return nameless && child === node.name ? '' : undefined;
  });
}

function printFunctionBody(printer: Printer, node: FunctionNode): string {
  const { body } = node;
  const scope = printer.scopeOf(node);
  if (!ts.isBlock(body)) {
    const print = (): string => `${printer.step('arrow', body)}; ${printResult(printer, body)}`;
    return printFrame(printer, scope, print);
  }
  const properties = isDerivedConstructor(node) ? [] : noteParameterProperties(node);
  const print = (): string => [...properties, printStatements(printer, body.statements)].join('; ');
  return printFrame(printer, scope, print, strictDirective(body.statements));
}

export function printResult(printer: Printer, value: ts.Expression): string {
  const { node } = printer.scope.frame;
  const result = hook('result', `(${printer.print(value)})`, printer.frame);
  // An async generator awaits what it returns.
  const awaits =
    isFunctionWithBody(node) && node.asteriskToken && hasModifier(node, ts.SyntaxKind.AsyncKeyword);
  return `return ${awaits ? hook('suspend', result, printer.frame) : result};`;
}

export function printPause(
  printer: Printer,
  node: ts.AwaitExpression | ts.YieldExpression,
): string {
  const keyword = ts.isAwaitExpression(node) ? 'await' : node.asteriskToken ? 'yield*' : 'yield';
  const value = node.expression ? printer.print(node.expression) : 'void 0';
  return hook('resume', `${keyword} ${hook('suspend', value, printer.frame)}`, printer.frame);
}

/**
 * A body is wrapped in `try`, where a function may not share its name with another or with a `var`.
 * Such a function becomes a `var` at the top, which means the same.
 */
export function redeclaredFunction(printer: Printer, node: ts.FunctionDeclaration): string {
  const { scope } = printer;
  if (scope.kind !== 'function' || !node.name || !isFunctionWithBody(node)) return '';
  if ((scope.bindings.get(node.name.text)?.declarations ?? 0) < 2) return '';
  return `var ${node.name.text} = ${printFunction(printer, node, true)}`;
}

function noteParameterProperties(node: ts.Node): string[] {
  if (!ts.isConstructorDeclaration(node)) return [];
  return node.parameters
    .filter((parameter) => ts.isParameterPropertyDeclaration(parameter, node))
    .map(({ name }) => hook('put', 0, 'this', JSON.stringify(name.getText())));
}

/** What to note once `super()` has returned. */
export function noteThis(printer: Printer, call: ts.Node): string {
  const binding = printer.binding('this', call);
  const properties = binding ? noteParameterProperties(binding.scope.node) : [];
  return [printer.noteVariable(binding), ...properties].join(', ');
}
