import ts from 'typescript';
import { MARK } from '#lib/trace/program.ts';
import { named } from './classes.ts';
import { hook, type Printer } from './printer.ts';
import { isAssignment, unwrap } from './syntax.ts';
import { isMember, targetOf } from './writes.ts';

export function isPattern(node: ts.Node): boolean {
  return ts.isArrayLiteralExpression(node) || ts.isObjectLiteralExpression(node);
}

export function printDestructuring(printer: Printer, node: ts.BinaryExpression): string {
  if (!isSwap(node)) return `${printTarget(printer, node.left)} = ${printer.print(node.right)}`;
  const whole = printer.temporary();
  const values = node.left.elements.map(() => printer.temporary());
  const taking = `${whole} = [${values.join(', ')}] = ${printer.print(node.right)}`;
  const writes = node.left.elements.map((element, index) => {
    const target = targetOf(printer, element);
    return target.note(`${target.code} = ${values[index]}`);
  });
  return `(${[taking, ...writes, whole].join(', ')})`;
}

/** In `[a, b] = [b, a]` the values are there before the first write, so temporaries do for sinks. */
function isSwap(
  node: ts.BinaryExpression,
): node is ts.BinaryExpression & { left: ts.ArrayLiteralExpression } {
  if (!ts.isArrayLiteralExpression(node.left) || !ts.isArrayLiteralExpression(node.right)) {
    return false;
  }
  return node.left.elements.map(unwrap).every((part) => ts.isIdentifier(part) || isMember(part));
}

/** A pattern or loop variable in which each write is noted at the moment it happens. */
export function printTarget(printer: Printer, node: ts.Expression): string {
  if (ts.isOmittedExpression(node)) return '';
  if (ts.isSpreadElement(node)) return `...${printTarget(printer, node.expression)}`;
  if (isAssignment(node)) return withDefault(printer, node.left, node.right);
  if (ts.isArrayLiteralExpression(node)) {
    return printer.copy(node, (element) => printTarget(printer, element as ts.Expression));
  }
  if (ts.isObjectLiteralExpression(node)) {
    return `{ ${node.properties.map((property) => printProperty(printer, property)).join(', ')} }`;
  }
  return printSink(printer, node);
}

function printProperty(printer: Printer, node: ts.ObjectLiteralElementLike): string {
  if (ts.isSpreadAssignment(node)) return `...${printTarget(printer, node.expression)}`;
  if (ts.isPropertyAssignment(node)) {
    return `${printer.print(node.name)}: ${printTarget(printer, node.initializer)}`;
  }
  const { name, objectAssignmentInitializer: fallback } = node as ts.ShorthandPropertyAssignment;
  const target = fallback ? withDefault(printer, name, fallback) : printSink(printer, name);
  return `${name.text}: ${target}`;
}

function withDefault(printer: Printer, target: ts.Expression, fallback: ts.Expression): string {
  const code = printer.print(fallback);
  const value = ts.isIdentifier(target) ? named(target.text, fallback, code) : code;
  return `${printTarget(printer, target)} = ${value}`;
}

/** An object whose setter does the real write. Receiver and key are still evaluated in place. */
function printSink(printer: Printer, node: ts.Expression): string {
  const kept: string[] = [];
  const target = targetOf(printer, node, (part) => {
    const name = `${MARK}k${kept.push(`(${printer.print(part)})`)}`;
    return [name, name];
  });
  const parameters = [`${MARK}v`, ...kept.map((_, index) => `${MARK}k${index + 1}`)];
  const write = `(${parameters.join(', ')}) => ${target.note(`${target.code} = ${MARK}v`)}`;
  const sink = hook('sink', write, ...kept);
  // Before `super()`, it is here that `this` must throw.
  return /^this\W/.test(target.code) ? `(this, ${sink}).value` : `${sink}.value`;
}
