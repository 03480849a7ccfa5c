import ts from 'typescript';
import { FIRST_SLOT, NONE } from '#lib/trace/format.ts';
import type { MachineSites, Machines } from '#lib/trace/program.ts';
import { bareExtent } from './extent.ts';
import type { Tables } from './instrument.ts';
import { isCourseFile } from './library-paths.ts';
import { contains, literalName, unwrap } from './syntax.ts';

const MAKES_ACTOR = ['createActor', 'interpret'];

/** Adds a site for each state of the recorded files' machines, where the debugger rests between events. */
export function findMachines(sources: readonly ts.SourceFile[], tables: Tables): Machines | null {
  const hasOwnActor = sources.some(
    (source) =>
      MAKES_ACTOR.some((name) => source.text.includes(name)) && contains(source, makesActor),
  );
  // To a lesson's program or a test, a machine that it imports is only part of the library.
  const followsImports = !isCourseFile(sources[0].fileName);
  const sites: Record<string, MachineSites> = {};
  sources.forEach((source, file) => {
    const counts =
      file === 0 || (followsImports && (hasOwnActor || !isCourseFile(source.fileName)));
    if (!counts || !source.text.includes('createMachine')) return;
    const visit = (node: ts.Node): void => {
      if (makesMachine(node)) sites[placeOfCall(file, node)] = addSites(file, node, tables);
      ts.forEachChild(node, visit);
    };
    visit(source);
  });
  return Object.keys(sites).length > 0 ? { sites, hasOwnActor } : null;
}

const makesActor = (node: ts.Node): boolean => MAKES_ACTOR.includes(calleeName(node));

export function makesMachine(node: ts.Node): node is ts.CallExpression {
  return calleeName(node) === 'createMachine' && !ts.isOptionalChain(node);
}

export const placeOfCall = (file: number, call: ts.Node): string => `${file}:${call.end}`;

function calleeOf({ expression }: ts.CallExpression): ts.Node {
  return ts.isPropertyAccessExpression(expression) ? expression.name : expression;
}

/** What a call's function is called where it comes from, even if it is imported under another name. */
function calleeName(node: ts.Node): string {
  const callee = ts.isCallExpression(node) && calleeOf(node);
  if (!callee || !ts.isIdentifier(callee)) return '';
  for (const statement of node.getSourceFile().statements) {
    if (!ts.isImportDeclaration(statement)) break;
    const names = statement.importClause?.namedBindings;
    const found =
      names &&
      ts.isNamedImports(names) &&
      names.elements.find(({ name }) => name.text === callee.text);
    if (found) return (found.propertyName ?? found.name).text;
  }
  return callee.text;
}

function addSites(file: number, call: ts.CallExpression, tables: Tables): MachineSites {
  const scope = tables.scopes.length;
  const lineOf = (node: ts.Node): number =>
    call.getSourceFile().getLineAndCharacterOfPosition(node.getStart()).line + 1;
  const variables = ['context', 'event'].map((name, index) => {
    return { name, slot: FIRST_SLOT + index, hoisted: false, captured: false, from: 0 };
  });
  tables.scopes.push({
    ...{
      kind: 'machine',
      name: '',
      className: '',
      parent: NONE,
      file,
      line: lineOf(calleeOf(call)),
    },
    ...{ instanced: true, size: FIRST_SLOT, suspends: false, awaits: false, variables },
  });

  const states: Record<string, number> = {};
  const add = (id: string, name: ts.Node, definition: ts.Expression | undefined): void => {
    const place = { file, line: lineOf(name), start: name.getStart(), end: name.end };
    states[id] = tables.sites.push({ kind: 'state', ...place, scope, ...bareExtent(name.end) }) - 1;
    const children = propertiesOf(definition).find(({ name }) => literalName(name) === 'states');
    for (const { name, initializer } of propertiesOf(children?.initializer)) {
      add([id, literalName(name)].filter(Boolean).join('.'), name, initializer);
    }
  };
  add('', calleeOf(call), call.arguments[0]);
  return { scope, states };
}

function propertiesOf(expression: ts.Expression | undefined): ts.PropertyAssignment[] {
  const node = expression && unwrap(valueOf(unwrap(expression)));
  if (!node || !ts.isObjectLiteralExpression(node)) return [];
  return node.properties.filter(ts.isPropertyAssignment);
}

/** A definition may be kept in a variable of the top level. */
function valueOf(node: ts.Expression): ts.Expression {
  if (!ts.isIdentifier(node)) return node;
  const declared = node
    .getSourceFile()
    .statements.filter(ts.isVariableStatement)
    .flatMap(({ declarationList }) => declarationList.declarations);
  return declared.find(({ name }) => name.getText() === node.text)?.initializer ?? node;
}
