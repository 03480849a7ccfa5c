// Node's modules and globals are plain modules in `trace/stand-ins`, added to programs that name them.
import ts from 'typescript';
import { surrounded } from '#lib/trace/module-code.ts';
import type { Module } from '#lib/trace/program.ts';
import { namesFree } from './analyse.ts';
import { moduleFacts } from './module-facts.ts';
import { contains } from './syntax.ts';

const FOLDER = '#lib/trace/stand-ins/';
const pathOf = (name: string): string => `${FOLDER}${name.replace('/', '-')}.ts`;

export const NODE_MODULES = [
  ...['assert', 'assert/strict', 'events', 'os', 'path', 'process', 'readline'],
  ...['readline/promises', 'timers/promises', 'url', 'util'],
];
export const PACKAGES = ['prompt-sync', 'readline-sync'];

/** What any other package is. It refuses to be used. */
export const UNSUPPORTED_PACKAGE = pathOf('packages');

/** The stand-in that defines each global. */
const GLOBALS: Readonly<Record<string, string>> = {
  ...{ process: 'process', global: 'process' },
  ...{ prompt: 'dialogs', confirm: 'dialogs', alert: 'dialogs' },
};
const GLOBAL_OBJECTS = ['globalThis', 'global', 'window'];

export const isStandIn = (path: string): boolean => path.startsWith(FOLDER);

export function standInFor(specifier: string): string | undefined {
  const name = specifier.replace(/^node:/, '');
  return NODE_MODULES.includes(name) || PACKAGES.includes(specifier) ? pathOf(name) : undefined;
}

/** The imports that a file needs for its globals. Each is its own specifier. */
export function globalsNamedIn(source: ts.SourceFile): Module['imports'] {
  const names = Object.keys(GLOBALS).filter((name) => source.text.includes(name));
  const members = (owners: readonly string[]): string[] =>
    names.filter((name) => contains(source, (node) => isMemberOf(owners, name, node)));
  const needed = [...namesFree(source, names), ...members(GLOBAL_OBJECTS)].map(
    (name) => GLOBALS[name],
  );
  if (members(['window']).some((name) => GLOBALS[name] === 'dialogs')) needed.push('window');
  return Object.fromEntries(needed.map(pathOf).map((path) => [path, path]));
}

function isMemberOf(owners: readonly string[], name: string, node: ts.Node): boolean {
  if (!ts.isPropertyAccessExpression(node) || node.name.text !== name) return false;
  return ts.isIdentifier(node.expression) && owners.includes(node.expression.text);
}

/** Gives a module the globals, facts and packages that it names. */
export function withStandIns(module: Module, source: ts.SourceFile): Module {
  if (isStandIn(module.path)) return asPackage(module);
  if (module.path.endsWith('.json')) return module;
  const imports = Object.entries(module.imports);
  const globals = imports.filter(([specifier]) => isStandIn(specifier));
  const lacking = imports.filter(([, path]) => path === UNSUPPORTED_PACKAGE).map(([name]) => name);
  const [first, all] = [lacking[0], lacking].map((names) => JSON.stringify(names));
  const before = [
    ...globals.map(([path]) => `require(${JSON.stringify(path)});\n`),
    lacking.length > 0 ? `require = require(${first}).lacking(require, ${all});\n` : '',
    moduleFacts(source, module.code),
  ];
  return surrounded(module, before.join(''));
}

/** A package can be required, or imported by default, by name or whole. */
function asPackage(module: Module): Module {
  const name = [...NODE_MODULES, ...PACKAGES].find((name) => pathOf(name) === module.path);
  if (!name) return module;
  const [packages, named] = [UNSUPPORTED_PACKAGE, name].map((text) => JSON.stringify(text));
  return surrounded(
    module,
    '',
    `\nmodule.exports = require(${packages}).packaged(${named}, exports);`,
  );
}

/** What the code that `withStandIns` adds to a stand-in needs. */
export function importsOfStandIn(path: string): Module['imports'] {
  const isPackage = [...NODE_MODULES, ...PACKAGES].some((name) => pathOf(name) === path);
  return isPackage ? { [UNSUPPORTED_PACKAGE]: UNSUPPORTED_PACKAGE } : {};
}
