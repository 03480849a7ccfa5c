import ts from 'typescript';

const RESIZING = 'push|pop|shift|unshift|splice|length\\s*[-+]?=[^=]';

/**
 * The length of an array field that has one for good: it is `#private` and `readonly`, its
 * initialiser spells the length out, and its class never resizes it.
 */
export function fixedLength(field: ts.Node): number | undefined {
  if (!ts.isPropertyDeclaration(field) || !ts.isPrivateIdentifier(field.name)) return undefined;
  const isReadonly = ts.getCombinedModifierFlags(field) & ts.ModifierFlags.Readonly;
  const name = field.name.text.replaceAll('$', '\\$');
  const isResized = new RegExp(`${name}\\s*\\.(${RESIZING})`).test(field.parent.getText());
  if (!isReadonly || isResized || !field.initializer) return undefined;
  return spelledLength(field.initializer) || undefined;
}

/** Of `[a, b]` or `Array.from({ length: 4 }, …)`. */
function spelledLength(value: ts.Expression): number | undefined {
  if (ts.isArrayLiteralExpression(value)) {
    return value.elements.some(ts.isSpreadElement) ? undefined : value.elements.length;
  }
  if (!ts.isCallExpression(value) || value.expression.getText() !== 'Array.from') return undefined;
  return Number(value.arguments[0]?.getText().match(/^{\s*length:\s*(\d+)\s*}$/)?.[1]);
}
