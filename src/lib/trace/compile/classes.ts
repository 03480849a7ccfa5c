import ts from 'typescript';
import { MARK } from '#lib/trace/program.ts';
import { printFrame } from './functions.ts';
import { privateToken } from './names.ts';
import { hook, type Printer } from './printer.ts';
import { printStatements } from './statements.ts';
import { hasModifier, isAnonymous, literalName } from './syntax.ts';

/** Keeps the name that an anonymous function would have been given, wherever the code is put. */
export function named(name: string, value: ts.Expression, code: string): string {
  const key = JSON.stringify(name);
  // Under a computed key, V8 lets the name overwrite a class's own `static name()`.
  const written = name === '__proto__' ? `[${key}]` : key;
  return isAnonymous(value) ? `({ ${written}: ${code} })[${key}]` : code;
}

export function printField(printer: Printer, node: ts.PropertyDeclaration): string {
  const name = literalName(node.name);
  if (name === null) return printComputedField(printer, node);
  const note = (value: string): string =>
    ts.isPrivateIdentifier(node.name)
      ? hook('putPrivate', value, 'this', JSON.stringify(privateToken(node.name)))
      : hook('define', value, 'this', JSON.stringify(name));

  const { initializer } = node;
  if (!initializer) return `${withoutSemicolon(node.getText())} = ${note('void 0')};`;
  const value = inFrame(printer, node, () => {
    return `return ${note(named(name, initializer, printer.print(initializer)))};`;
  });
  return withInitializer(printer, node, value);
}

/** The key is out of reach here, so hidden fields beside the real one take the step and look. */
function printComputedField(printer: Printer, node: ts.PropertyDeclaration): string {
  const prefix = hasModifier(node, ts.SyntaxKind.StaticKeyword) ? 'static ' : '';
  const hidden = (role: string, code: string): string =>
    `${prefix}#${MARK}${role}${node.pos} = ${code};`;
  const after = hidden('after', hook('reread', 'this'));
  const { initializer } = node;
  if (!initializer) return `${withInitializer(printer, node)} ${after}`;
  if (isAnonymous(initializer)) {
    const step = inFrame(printer, node, () => '');
    return `${hidden('before', step)} ${withInitializer(printer, node)} ${after}`;
  }
  const value = inFrame(printer, node, () => `return (${printer.print(initializer)});`);
  return `${withInitializer(printer, node, value)} ${after}`;
}

function inFrame(printer: Printer, node: ts.PropertyDeclaration, print: () => string): string {
  const body = (): string => `${printer.step('field', node)}; ${print()}`;
  return `(() => ${printFrame(printer, printer.scopeOf(node), body)})()`;
}

function withInitializer(printer: Printer, node: ts.PropertyDeclaration, value?: string): string {
  const text = printer.copy(node, (child) => (child === node.initializer ? value : undefined));
  return `${withoutSemicolon(text)};`;
}

function withoutSemicolon(text: string): string {
  return text.endsWith(';') ? text.slice(0, -1) : text;
}

export function printStaticBlock(printer: Printer, node: ts.ClassStaticBlockDeclaration): string {
  const print = (): string => printStatements(printer, node.body.statements);
  return `static ${printFrame(printer, printer.scopeOf(node), print)}`;
}
