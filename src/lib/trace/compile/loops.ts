import ts from 'typescript';
import { MARK } from '#lib/trace/program.ts';
import { printTarget } from './patterns.ts';
import { hook, type Printer } from './printer.ts';
import { inBlockScope, newInstance, noteNames, printBody } from './statements.ts';
import { contains, isFunctionWithBody } from './syntax.ts';

function printTest(printer: Printer, test: ts.Expression): string {
  return `${printer.step('test', test)}, ${printer.print(test)}`;
}

export function printWhile(printer: Printer, node: ts.WhileStatement): string {
  return `while (${printTest(printer, node.expression)}) ${printBody(printer, node.statement)}`;
}

export function printDo(printer: Printer, node: ts.DoStatement): string {
  return `do ${printBody(printer, node.statement)} while (${printTest(printer, node.expression)});`;
}

export function printFor(printer: Printer, node: ts.ForStatement): string {
  const scope = printer.scopeOf(node);
  const instance = scope.instanced ? [newInstance(printer, scope)] : [];
  return printer.within(scope, () => {
    const { initializer, condition, incrementor } = node;
    let start = initializer ? printStart(printer, initializer, instance) : '';
    let test = condition
      ? printTest(printer, condition)
      : `${printer.step('test', node, node.statement.pos)}, true`;
    const advance = incrementor ? [printer.print(incrementor)] : [];

    // Each pass of a `let` loop has a copy of the variables, and so needs an instance of its own.
    if (scope.instanced && initializer && initializer.flags & ts.NodeFlags.Let) {
      const copies = [...scope.bindings.values()].map((binding) => printer.noteVariable(binding));
      const renew = [...instance, ...copies].join(', ');
      advance.unshift(renew);
      if (contains(initializer, isFunctionWithBody)) {
        const first = `${MARK}first`;
        start += `, ${first} = true`;
        test = `${first} && (${first} = false, ${renew}), ${test}`;
      }
    }
    return `for (${start}; ${test}; ${advance.join(', ')}) ${printBody(printer, node.statement)}`;
  });
}

function printStart(printer: Printer, start: ts.ForInitializer, instance: string[]): string {
  if (!ts.isVariableDeclarationList(start)) return printer.print(start);
  const declarators = start.declarations.flatMap((declaration) => {
    const notes = ['0', ...noteNames(printer, declaration.name)].join(', ');
    return [printer.print(declaration), `${MARK}note${declaration.pos} = (${notes})`];
  });
  return `${start.getFirstToken()!.getText()} ${[...instance, ...declarators].join(', ')}`;
}

/** The statement's own step asks for the first item; a test step asks for each later one. */
export function printForEach(printer: Printer, node: ts.ForInOrOfStatement): string {
  const { initializer } = node;
  const declares = ts.isVariableDeclarationList(initializer);
  const target = declares ? printer.print(initializer) : printTarget(printer, initializer);
  const items = printer.print(node.expression);
  const pass = inBlockScope(printer, printer.scopeOf(node), () => {
    const notes = declares ? noteNames(printer, initializer.declarations[0].name) : [];
    const body = `${passLabel(node)}: ${printBody(printer, node.statement)}`;
    return [...notes, body, printer.step('test', node, node.statement.pos)].join('; ');
  });

  if (ts.isForInStatement(node)) return `for (${target} in ${items}) ${pass}`;
  if (!node.awaitModifier) return `for (${target} of ${items}) ${pass}`;
  const suspend = (value: string): string => hook('suspend', value, printer.frame);
  return `for await (${target} of ${suspend(items)}) try ${pass} finally { ${suspend('0')}; }`;
}

function passLabel(loop: ts.Node): string {
  return `${MARK}pass${loop.getStart()}`;
}

/** In a for-of or for-in loop, `continue` must pass through the test step at the body's end. */
export function printContinue(node: ts.ContinueStatement): string | undefined {
  const loop = ts.findAncestor(node, (outer) => {
    if (!ts.isIterationStatement(outer, false)) return false;
    return !node.label || labelsOf(outer).includes(node.label.text);
  });
  if (!loop || !(ts.isForOfStatement(loop) || ts.isForInStatement(loop))) return undefined;
  return `break ${passLabel(loop)};`;
}

function labelsOf({ parent }: ts.Node): string[] {
  return ts.isLabeledStatement(parent) ? [parent.label.text, ...labelsOf(parent)] : [];
}
