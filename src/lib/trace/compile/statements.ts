import ts from 'typescript';
import { MARK } from '#lib/trace/program.ts';
import { declaredObjectName } from './analyse.ts';
import { noteThis, redeclaredFunction } from './functions.ts';
import { nameDefaultDeclaration } from './modules.ts';
import { hook, instanceName, type Printer } from './printer.ts';
import type { LexicalScope } from './scopes.ts';
import { boundNames, hasModifier, isErased, isSuperCall, unwrap } from './syntax.ts';

/** A list of statements, after the function declarations in it have been noted. */
export function printStatements(printer: Printer, statements: readonly ts.Statement[]): string {
  const functions = statements.filter(ts.isFunctionDeclaration).filter(({ body }) => body);
  const moved = new Map(functions.map((node) => [node, redeclaredFunction(printer, node)]));
  const notes = functions.flatMap(({ name }) => (name ? noteNames(printer, name) : []));
  const rest = statements.filter((node) => !moved.get(node as ts.FunctionDeclaration));
  const printed = rest.map((statement) => printStatement(printer, statement));
  return [...moved.values(), ...notes, ...printed].filter(Boolean).join(';\n') + '\n';
}

export function printStatement(printer: Printer, node: ts.Statement): string {
  printer.releaseTemporaries();
  const print = (): string => nameDefaultDeclaration(node, printer.print(node));
  if (!isStep(node)) return isErased(node) ? node.getText() : print();
  const step = printer.step('statement', node, headEnd(node));
  if (ts.isVariableStatement(node)) return `${step}; ${printVariables(printer, node)}`;
  if (ts.isExpressionStatement(node) && isSuperCall(unwrap(node.expression))) {
    // The compiler looks for this call as a statement, to put parameter properties after it.
    return `${step}; ${printer.copy(unwrap(node.expression))}; ${noteThis(printer, node)}`;
  }
  return [step, print(), ...noteDeclaredObject(printer, node)].join('; ');
}

/** The body of an `if` or a loop, always in braces. */
export function printBody(printer: Printer, node: ts.Statement): string {
  return ts.isBlock(node) ? printer.print(node) : `{ ${printStatement(printer, node)} }`;
}

function isStep(node: ts.Statement): boolean {
  if (ts.isLabeledStatement(node)) return isStep(node.statement);
  return !(
    isErased(node) ||
    ts.isBlock(node) ||
    ts.isEmptyStatement(node) ||
    ts.isFunctionDeclaration(node) ||
    ts.isImportDeclaration(node) ||
    ts.isImportEqualsDeclaration(node) ||
    ts.isExportDeclaration(node)
  );
}

function headEnd(node: ts.Statement): number {
  if (ts.isLabeledStatement(node)) return headEnd(node.statement);
  if (ts.isIfStatement(node)) return node.thenStatement.pos;
  if (ts.isIterationStatement(node, false)) return node.statement.pos;
  if (ts.isSwitchStatement(node)) return node.caseBlock.pos;
  if (ts.isTryStatement(node)) return node.tryBlock.pos;
  if (ts.isClassDeclaration(node) || ts.isEnumDeclaration(node)) return node.members.pos;
  return ts.isModuleDeclaration(node) ? node.name.end : node.end;
}

export function noteNames(printer: Printer, name: ts.BindingName): string[] {
  // A function's or class's name belongs to the scope around it.
  const at = ts.isFunctionDeclaration(name.parent) ? name.parent.parent : name;
  return boundNames(name).map(({ text }) => printer.noteVariable(printer.binding(text, at)));
}

/** One statement a declarator, so that each variable is noted before the next one is worked out. */
function printVariables(printer: Printer, node: ts.VariableStatement): string {
  const { declarations } = node.declarationList;
  const isExported = hasModifier(node, ts.SyntaxKind.ExportKeyword);
  // Exported in a list, a variable stays one: it keeps its dead zone, and a `const` stays constant.
  const isListed = isExported && ts.isSourceFile(node.parent);
  const exported = isExported && !isListed ? 'export ' : '';
  const keyword = node.declarationList.getFirstToken()!.getText();
  const parts = declarations.flatMap((declaration) => [
    `${exported}${keyword} ${printer.print(declaration)}`,
    ...(keyword === 'var' && !declaration.initializer ? [] : noteNames(printer, declaration.name)),
  ]);
  const names = declarations.flatMap(({ name }) => boundNames(name)).map(({ text }) => text);
  return [...parts, ...(isListed ? [`export { ${names.join(', ')} }`] : [])].join('; ');
}

/** Enums and namespaces are filled by code that the compiler writes, so they are read again. */
function noteDeclaredObject(printer: Printer, node: ts.Statement): string[] {
  const name = declaredObjectName(node);
  if (!name) return [];
  const notes = noteNames(printer, name);
  return ts.isClassDeclaration(node) ? notes : [hook('reread', name.text), ...notes];
}

/** Prints what is inside a block scope, after the making of its instance if it has one. */
export function inBlockScope(printer: Printer, scope: LexicalScope, print: () => string): string {
  const opening = scope.instanced ? `const ${newInstance(printer, scope)}; ` : '';
  return `{ ${opening}${printer.within(scope, print)} }`;
}

export function newInstance(printer: Printer, scope: LexicalScope): string {
  return `${instanceName(scope)} = ${hook('enter', scope.index, printer.instance)}`;
}

export function printBlock(printer: Printer, node: ts.Block | ts.ModuleBlock): string {
  const print = (): string => printStatements(printer, node.statements);
  return inBlockScope(printer, printer.scopeOf(node), print);
}

export function printIf(printer: Printer, node: ts.IfStatement): string {
  const head = `if (${printer.print(node.expression)}) ${printBody(printer, node.thenStatement)}`;
  return node.elseStatement ? `${head} else ${printBody(printer, node.elseStatement)}` : head;
}

export function printSwitch(printer: Printer, node: ts.SwitchStatement): string {
  const subject = printer.print(node.expression);
  const printClause = (clause: ts.CaseOrDefaultClause): string => {
    const label = ts.isCaseClause(clause) ? `case ${printer.print(clause.expression)}` : 'default';
    return `${label}: ${printStatements(printer, clause.statements)};`;
  };
  return inBlockScope(printer, printer.scopeOf(node.caseBlock), () => {
    return `switch (${subject}) { ${node.caseBlock.clauses.map(printClause).join('\n')} }`;
  });
}

/** Lets the recorder see a throw before any `catch` or `finally` takes a step. */
export function watchThrows(block: string, frame = ''): string {
  const error = `${MARK}e`;
  const note = frame ? hook('fail', error, frame) : hook('thrown', error);
  return `try ${block} catch (${error}) { throw ${note}; }`;
}

export function printTry(printer: Printer, node: ts.TryStatement): string {
  let text = watchThrows(printer.print(node.tryBlock));
  if (node.catchClause) text = `try { ${text} } ${printCatch(printer, node.catchClause)}`;
  if (!node.finallyBlock) return text;
  if (node.catchClause) text = watchThrows(`{ ${text} }`);
  return `${text} finally ${printer.print(node.finallyBlock)}`;
}

function printCatch(printer: Printer, node: ts.CatchClause): string {
  const parameter = node.variableDeclaration;
  const head = parameter ? `catch (${printer.print(parameter)})` : 'catch';
  const body = inBlockScope(printer, printer.scopeOf(node), () => {
    const notes = parameter ? noteNames(printer, parameter.name) : [];
    return [hook('caught'), ...notes, printer.print(node.block)].join('; ');
  });
  return `${head} ${body}`;
}
