import ts from 'typescript';
import { NONE } from '#lib/trace/format.ts';
import type { PartSite } from '#lib/trace/parts.ts';
import type { Scope, Site } from '#lib/trace/program.ts';
import { analyse, type Analysis } from './analyse.ts';
import { printField, printStaticBlock } from './classes.ts';
import { errorAt } from './compile-error.ts';
import {
  declareTemporaries,
  noteThis,
  printFunction,
  printPause,
  printResult,
  strictDirective,
} from './functions.ts';
import { printContinue, printDo, printFor, printForEach, printWhile } from './loops.ts';
import { importedNames, isImport, printDefaultExport } from './modules.ts';
import { isTarget, notingParts } from './parts.ts';
import { isPattern, printDestructuring } from './patterns.ts';
import { hook, instanceName, Printer } from './printer.ts';
import { printRefusal } from './refusals.ts';
import { printBlock, printIf, printStatements, printSwitch, printTry } from './statements.ts';
import { makesMachine, placeOfCall } from './states.ts';
import { isAssignment, isFunctionWithBody, isSuperCall } from './syntax.ts';
import { isSloppy } from './transpile.ts';
import {
  isMember,
  isUpdate,
  isWrite,
  lacksActivation,
  printAssignment,
  printDelete,
  printUpdate,
} from './writes.ts';

const COLLECTION = /^(\w*Array|ArrayBuffer|Map|Set)$/;

/** The tables that all of a program's files add to. */
export interface Tables {
  readonly sites: Site[];
  readonly scopes: Scope[];
}

/**
 * A file's text with calls to the recorder added. It is still TypeScript.
 * Given `parts`, it notes every sub-expression too, and lists them there.
 */
export function instrument(
  source: ts.SourceFile,
  file: number,
  tables: Tables,
  isEntry: boolean,
  parts?: PartSite[],
): string {
  const analysis = analyse(source, tables.scopes.length, isSloppy(source));
  for (const scope of analysis.scopes.values()) tables.scopes.push(scope.toData(file));
  const rewriter = parts ? notingParts(rewrite, parts) : rewrite;
  const printer = new Printer(source, analysis, file, tables.sites, rewriter);
  const top = printer.scopeOf(source);
  if (top.suspends && !isEntry) {
    throw errorAt(source, 0, 'Top-level await is supported only in the main file.');
  }

  // A module's imports run before any of its statements, wherever they are written.
  const imports = source.statements.filter(isImport);
  const rest = source.statements.filter((node) => !isImport(node));
  const { text, temporaries } = printer.activation(() =>
    printer.within(top, () => printStatements(printer, rest)),
  );
  const enter = hook(top.suspends ? 'begin' : 'enter', top.index, NONE);
  return [
    strictDirective(source.statements) + declareTemporaries(temporaries),
    `const ${instanceName(top)} = ${enter}`,
    hook('module', instanceName(top), importGetters(source, analysis)),
    ...imports.map((node) => node.getText()),
    text,
    hook(top.suspends ? 'suspend' : 'leave', 0, instanceName(top)),
  ].join(';\n');
}

/** CommonJS turns imports into properties. Watches find them through this. */
function importGetters(source: ts.SourceFile, { freeNames }: Analysis): string {
  const names = importedNames(source).filter((name) => freeNames.has(name));
  return `{ ${names.map((name) => `${name}: () => ${name}`).join(', ')} }`;
}

export function rewrite(printer: Printer, node: ts.Node): string | undefined {
  const refusal = printRefusal(printer, node);
  if (refusal) return refusal;
  if (isWrite(node)) return rewriteWrite(printer, node);
  if (isFunctionWithBody(node)) return printFunction(printer, node);
  if (ts.isBlock(node) || ts.isModuleBlock(node)) return printBlock(printer, node);
  if (ts.isIfStatement(node)) return printIf(printer, node);
  if (ts.isWhileStatement(node)) return printWhile(printer, node);
  if (ts.isDoStatement(node)) return printDo(printer, node);
  if (ts.isForStatement(node)) return printFor(printer, node);
  if (ts.isForOfStatement(node) || ts.isForInStatement(node)) return printForEach(printer, node);
  if (ts.isContinueStatement(node)) return printContinue(node);
  if (ts.isSwitchStatement(node)) return printSwitch(printer, node);
  if (ts.isTryStatement(node)) return printTry(printer, node);
  if (ts.isReturnStatement(node)) return node.expression && printResult(printer, node.expression);
  if (ts.isAwaitExpression(node) || ts.isYieldExpression(node)) return printPause(printer, node);
  if (ts.isPropertyDeclaration(node)) return printField(printer, node);
  if (ts.isClassStaticBlockDeclaration(node)) return printStaticBlock(printer, node);
  if (ts.isExportAssignment(node)) return printDefaultExport(printer, node);
  if (makesMachine(node)) {
    return ` ${hook('machine', printer.copy(node), JSON.stringify(placeOfCall(printer.file, node)))}`;
  }
  if (makesError(node)) return ` ${hook('madeError', printer.copy(node))}`;
  if (makesMany(printer, node)) return `(${hook('made', printer.copy(node))})`;
  if (isSuperCall(node)) return `(${printer.copy(node)}, ${noteThis(printer, node)}, this)`;
  return undefined;
}

function makesError(node: ts.Node): boolean {
  if (!ts.isNewExpression(node) || ts.isNewExpression(node.parent) || isMember(node.parent))
    return false;
  return ts.isIdentifier(node.expression) && node.expression.text.endsWith('Error');
}

function makesMany(printer: Printer, node: ts.Node): boolean {
  if (ts.isArrayLiteralExpression(node)) {
    return node.elements.some(ts.isSpreadElement) && !isTarget(node);
  }
  if (ts.isObjectLiteralExpression(node)) {
    return node.properties.some(ts.isSpreadAssignment) && !isTarget(node);
  }
  if (!ts.isNewExpression(node) && !ts.isCallExpression(node)) return false;
  const { expression: maker, arguments: values = [] } = node;
  if (values.length === 0 || ts.isOptionalChain(node) || !ts.isIdentifier(maker)) return false;
  return COLLECTION.test(maker.text) && printer.isFree(maker);
}

function rewriteWrite(printer: Printer, node: ts.Node): string {
  const print = (): string => {
    if (isUpdate(node)) return printUpdate(printer, node);
    if (!isAssignment(node)) return printDelete(printer, node as ts.DeleteExpression);
    return isPattern(node.left)
      ? printDestructuring(printer, node)
      : printAssignment(printer, node);
  };
  // The space keeps `return++n` and `case++n` two words.
  if (!lacksActivation(node)) return ` ${print()}`;
  const { text, temporaries } = printer.activation(print);
  return temporaries.length > 0 ? `((${temporaries.join(', ')}) => (${text}))()` : ` ${text}`;
}
