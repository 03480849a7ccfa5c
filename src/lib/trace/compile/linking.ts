import ts from 'typescript';
import { surrounded } from '#lib/trace/module-code.ts';
import { MARK, type Module } from '#lib/trace/program.ts';
import { boundNames, hasModifier, isErased } from './syntax.ts';

const NAMESPACE_IMPORT = /^((?:const |exports\.)\S+ = )(__importStar\(require\(.*?\)\))/gm;

/** Source text of a function that gives the read-only, sorted view that `import * as` names. */
const NAMESPACE_OF = `function ${MARK}namespace(from) {
const { Object, Reflect, Symbol } = globalThis, kept = Symbol.for('namespace');
if (from[kept]) return from[kept];
const view = Object.create(null, { [Symbol.toStringTag]: { value: 'Module' } });
for (const name of Object.keys(from).sort()) Object.defineProperty(view, name, { enumerable: true, get: () => from[name] });
const print = () => Object.assign(new class { static name = '[Module: null prototype]'; }, view);
Object.defineProperty(view, Symbol.for('nodejs.util.inspect.custom'), { value: print });
Reflect.defineProperty(from, kept, { value: view });
return Object.preventExtensions(view);
}
`;

/** Gives a recorded module's imports and exports what CommonJS takes from them. */
export function link(module: Module, source: ts.SourceFile, all: readonly Module[]): Module {
  // In a cycle, not every name is known yet when a namespace would be made.
  return isInCycle(module, all)
    ? surrounded(module, deadZones(source).join(''))
    : withNamespaces(module);
}

function withNamespaces(module: Module): Module {
  const code = module.code.replace(NAMESPACE_IMPORT, `$1${MARK}namespace($2)`);
  return code === module.code ? module : surrounded({ ...module, code }, '', `\n${NAMESPACE_OF}`);
}

function isInCycle({ path, imports }: Module, all: readonly Module[]): boolean {
  const reached = new Set(Object.values(imports));
  for (const next of reached) {
    const further = all.find((module) => module.path === next)?.imports ?? {};
    for (const one of Object.values(further)) reached.add(one);
  }
  return reached.has(path);
}

/** Each export reads its own variable, so that reading it too early throws as it should. */
function deadZones({ statements }: ts.SourceFile): string[] {
  const running = statements.filter((node) => !isErased(node));
  const locals = running.flatMap(declaredNames);
  return running.flatMap((node) => {
    if (ts.isExportAssignment(node)) return node.isExportEquals ? [] : [UNSET_DEFAULT];
    if (ts.isExportDeclaration(node)) {
      const { moduleSpecifier, exportClause } = node;
      if (moduleSpecifier || !exportClause || !ts.isNamedExports(exportClause)) return [];
      return exportClause.elements.flatMap(({ name, propertyName = name }) =>
        locals.includes(propertyName.text) ? [live(name.text, propertyName.text)] : [],
      );
    }
    if (!hasModifier(node, ts.SyntaxKind.DefaultKeyword)) {
      const isExported = hasModifier(node, ts.SyntaxKind.ExportKeyword);
      return isExported ? declaredNames(node).map((name) => live(name, name)) : [];
    }
    return ts.isClassDeclaration(node) ? [UNSET_DEFAULT] : [];
  });
}

function declaredNames(node: ts.Statement): string[] {
  if (ts.isClassDeclaration(node)) return node.name ? [node.name.text] : [];
  if (!ts.isVariableStatement(node)) return [];
  return node.declarationList.declarations.flatMap(({ name }) =>
    boundNames(name).map(({ text }) => text),
  );
}

function exportAs(name: string, accessors: string): string {
  return `Object.defineProperty(exports, ${JSON.stringify(name)}, { enumerable: true, configurable: true, ${accessors} });\n`;
}

function live(name: string, local: string): string {
  return exportAs(name, `get: () => ${local}, set() {}`);
}

const UNSET_DEFAULT = exportAs(
  'default',
  `get() { throw new ReferenceError("Cannot access 'default' before initialization"); },
set(value) { Object.defineProperty(this, 'default', { value, writable: true }); }`,
);
