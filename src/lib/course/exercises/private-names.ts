import ts from 'typescript';

const HIDDEN = ts.ModifierFlags.Private | ts.ModifierFlags.Protected;

/** The fields that these texts declare `private` or `protected`, and never public. */
export function privateNamesIn(texts: readonly string[]): string[] {
  const [hidden, open] = [new Set<string>(), new Set<string>()];
  const visit = (node: ts.Node): void => {
    const isField =
      ts.isPropertyDeclaration(node) || ts.isParameterPropertyDeclaration(node, node.parent);
    if (isField && ts.isIdentifier(node.name)) {
      (ts.getCombinedModifierFlags(node) & HIDDEN ? hidden : open).add(node.name.text);
    }
    node.forEachChild(visit);
  };
  for (const text of texts) {
    ts.createSourceFile('subject.ts', text, ts.ScriptTarget.Latest, true).forEachChild(visit);
  }
  return [...hidden].filter((name) => !open.has(name));
}
