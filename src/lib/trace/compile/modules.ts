import ts from 'typescript';
import { named } from './classes.ts';
import type { Printer } from './printer.ts';
import { hasModifier } from './syntax.ts';

// A module runs as CommonJS. These make up for what that would change.

export function isImport(node: ts.Statement): boolean {
  return ts.isImportDeclaration(node) || (ts.isExportDeclaration(node) && !!node.moduleSpecifier);
}

export function importedNames(source: ts.SourceFile): string[] {
  return source.statements.filter(ts.isImportDeclaration).flatMap(({ importClause }) => {
    const bindings = importClause?.namedBindings;
    const parts = bindings && ts.isNamedImports(bindings) ? bindings.elements : [bindings];
    return [importClause, ...parts].flatMap((part) => (part?.name ? [part.name.text] : []));
  });
}

/** A target that reads as an import does, and throws as one does when it is assigned to. */
export function readOnly(name: string): string {
  const refuse = 'throw new TypeError("Assignment to constant variable.");';
  return `({ get value() { return ${name}; }, set value(_) { ${refuse} } }).value`;
}

/** A function or class that is exported without a name is called `default`. */
export function printDefaultExport(printer: Printer, node: ts.ExportAssignment): string {
  return printer.copy(node, (child) =>
    child === node.expression && !node.isExportEquals
      ? named('default', node.expression, printer.print(child))
      : undefined,
  );
}

export function nameDefaultDeclaration(node: ts.Node, code: string): string {
  const isDeclaration = ts.isClassDeclaration(node) || ts.isFunctionDeclaration(node);
  if (!isDeclaration || node.name || hasModifier(node, ts.SyntaxKind.AbstractKeyword)) return code;
  return `${code.replace(/^export\s+default/, '$& ({ default:')} }).default;`;
}
