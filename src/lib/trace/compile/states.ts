import ts from 'typescript';
import { FIRST_SLOT, NONE } from '#lib/trace/format.ts';
import type { MachineSites } from '#lib/trace/program.ts';
import { bareExtent } from './extent.ts';
import type { Tables } from './instrument.ts';
import { literalName, unwrap } from './syntax.ts';

/** Adds a site for each state of the entry file's machine, where the debugger rests between events. */
export function addMachineSites(source: ts.SourceFile, tables: Tables): MachineSites | null {
  const call = findCreateMachine(source);
  if (!call) return null;
  const scope = tables.scopes.length;
  const lineOf = (node: ts.Node): number =>
    source.getLineAndCharacterOfPosition(node.getStart()).line + 1;
  const variables = ['context', 'event'].map((name, index) => {
    return { name, slot: FIRST_SLOT + index, hoisted: false, captured: false, from: 0 };
  });
  tables.scopes.push({
    ...{ kind: 'machine', name: '', className: '', parent: NONE, file: 0, line: lineOf(call.name) },
    ...{ instanced: true, size: FIRST_SLOT, suspends: false, awaits: false, variables },
  });

  const states: Record<string, number> = {};
  const add = (id: string, name: ts.Node, definition: ts.Expression | undefined): void => {
    const place = { file: 0, line: lineOf(name), start: name.getStart(), end: name.end };
    states[id] = tables.sites.push({ kind: 'state', ...place, scope, ...bareExtent(name.end) }) - 1;
    const children = propertiesOf(definition).find(({ name }) => literalName(name) === 'states');
    for (const { name, initializer } of propertiesOf(children?.initializer)) {
      add([id, literalName(name)].filter(Boolean).join('.'), name, initializer);
    }
  };
  add('', call.name, call.definition);
  return { scope, states };
}

function propertiesOf(expression: ts.Expression | undefined): ts.PropertyAssignment[] {
  const node = expression && unwrap(expression);
  if (!node || !ts.isObjectLiteralExpression(node)) return [];
  return node.properties.filter(ts.isPropertyAssignment);
}

function findCreateMachine(
  node: ts.Node,
): { name: ts.Node; definition?: ts.Expression } | undefined {
  if (ts.isCallExpression(node)) {
    const callee = node.expression;
    const name = ts.isPropertyAccessExpression(callee) ? callee.name : callee;
    const isIt = ts.isIdentifier(name) && name.text === 'createMachine';
    if (isIt) return { name, definition: node.arguments[0] };
  }
  return ts.forEachChild(node, findCreateMachine);
}
