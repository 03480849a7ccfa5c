import ts from 'typescript';
import { noSuch } from '#lib/text/mistake.ts';

interface Declaration {
  /** `War.stake`, `machine.states.war.states.staking` */
  readonly path: readonly string[];
  readonly start: number;
  readonly end: number;
}

/** Whole lines of a file, as offsets. */
export type Span = Pick<Declaration, 'start' | 'end'>;

function nameOf(node: ts.Node): string | undefined {
  if (ts.isConstructorDeclaration(node)) return 'constructor';
  if (ts.isVariableStatement(node)) return node.declarationList.declarations[0].name.getText();
  const isNamed =
    ts.isDeclarationStatement(node) ||
    ts.isClassElement(node) ||
    ts.isTypeElement(node) ||
    ts.isPropertyAssignment(node);
  return isNamed ? node.name?.getText().replace(/^['"]|['"]$/g, '') : undefined;
}

function declarationsIn(text: string): Declaration[] {
  const found: Declaration[] = [];
  const visit = (node: ts.Node, outer: readonly string[]): void => {
    const name = nameOf(node);
    const path = name ? [...outer, name] : outer;
    if (name) found.push({ path, start: node.getStart(undefined, true), end: node.end });
    node.forEachChild((child) => visit(child, path));
  };
  visit(ts.createSourceFile('file.ts', text, ts.ScriptTarget.Latest, true), []);
  return found;
}

/** A state is named as its machine names it, `war.staking`, and a private member with no `#`. */
function spellings({ path }: Declaration): string[] {
  const endings = (parts: readonly string[]): string[] =>
    parts.map((_, from) => parts.slice(from).join('.'));
  const short = path.at(-1) === 'states' ? [] : path.filter((part) => part !== 'states');
  const all = [...endings(path), ...endings(short)];
  return [...all, ...all.map((name) => name.replaceAll('#', ''))];
}

/** The lines of a declaration. Its name may leave out outer names, as long as it stays clear. */
export function findDeclaration(text: string, name: string): Span {
  const all = declarationsIn(text);
  const full = ({ path }: Declaration): string => path.join('.');
  const exact = all.filter((one) => full(one) === name);
  const matches = exact.length > 0 ? exact : all.filter((one) => spellings(one).includes(name));
  const names = [...new Set(matches.map(full))];
  if (names.length > 1) throw new Error(`"${name}" could be ${names.join(' or ')}. Say which.`);
  if (names.length === 0) {
    const outer = all.filter(({ path }) => path.length <= (path[0] === 'machine' ? 3 : 2));
    throw new Error(noSuch('declaration', name, outer.map(full)));
  }
  // Overloads, and a getter with its setter, share a name.
  return {
    start: text.lastIndexOf('\n', matches[0].start) + 1,
    end: `${text}\n`.indexOf('\n', matches.at(-1)!.end),
  };
}
