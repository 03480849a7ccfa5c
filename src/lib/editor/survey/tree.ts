import ts from 'typescript';
import type { SourcePlace } from '#lib/diagrams/classes/model.ts';

export function placeOf(node: ts.Node): SourcePlace {
  const source = node.getSourceFile();
  const { line } = source.getLineAndCharacterOfPosition(node.getStart());
  return { file: source.fileName, line: line + 1 };
}

/** A node and all that is inside it, in the order of the text. */
export function nodesIn(root: ts.Node): ts.Node[] {
  const nodes: ts.Node[] = [];
  const visit = (node: ts.Node): void => {
    nodes.push(node);
    node.forEachChild(visit);
  };
  visit(root);
  return nodes;
}

/** Without comments, and without the punctuation that is a matter of taste. */
export function tokensIn(node: ts.Node): ts.Node[] {
  if (ts.isJSDoc(node) || /^[;,]?$/.test(node.getText())) return [];
  return node.getChildCount() === 0 ? [node] : node.getChildren().flatMap(tokensIn);
}
