// What Node tells a module about itself: `import.meta`, `__filename` and `__dirname`.
import ts from 'typescript';
import { MARK } from '#lib/trace/program.ts';
import { namesFree } from './analyse.ts';

const META = `${MARK}meta`;

/** A CommonJS function cannot say `import.meta`, and has its `require` already. */
export const withModuleFacts: ts.TransformerFactory<ts.SourceFile> = (context) => {
  const visit = (node: ts.Node): ts.Node | undefined => {
    if (makesRequire(node)) return undefined;
    const isMeta = ts.isMetaProperty(node) && node.keywordToken === ts.SyntaxKind.ImportKeyword;
    return isMeta ? ts.factory.createIdentifier(META) : ts.visitEachChild(node, visit, context);
  };
  return (file) => (/\bmeta\b/.test(file.text) ? ts.visitEachChild(file, visit, context) : file);
};

function makesRequire(node: ts.Node): boolean {
  return (
    ts.isVariableStatement(node) &&
    /^const require\s*=\s*(\w+\.)?createRequire\(\s*import\.meta\.\w+\s*\);?$/.test(node.getText())
  );
}

/** Declarations of those facts that `code`, compiled from `source`, uses. */
export function moduleFacts(source: ts.SourceFile, code: string): string {
  const filename = source.fileName.replace(/^(?!\/|\w:)/, '/');
  const dirname = filename.slice(0, filename.lastIndexOf('/')) || '/';
  const url = `file://${encodeURI(filename.toWellFormed().replace(/^(?!\/)/, '/')).replace(/[#?]/g, encodeURIComponent)}`;
  const meta = `{ ...${JSON.stringify({ dirname, filename, url })}, main: require.main === module }`;
  const values: Record<string, string> = { __filename: filename, __dirname: dirname };
  return [
    ...(code.includes(META) ? [`const ${META} = ${meta};\n`] : []),
    ...namesFree(source, Object.keys(values)).map(
      (name) => `const ${name} = ${JSON.stringify(values[name])};\n`,
    ),
  ].join('');
}
