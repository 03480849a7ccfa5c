import ts from 'typescript';
import { analyse } from '#lib/trace/compile/analyse.ts';
import { isAssignedTo, mayBePasted } from '#lib/trace/compile/pasted.ts';
import { isScript, isSloppy, OLD_LITERALS, parse } from '#lib/trace/compile/transpile.ts';
import { ROOT } from './project.ts';

/** "Possibly null", "`this` has no type", "is of type `unknown`". */
const WANTS_TYPES = [2531, 2532, 2683, 18046, 18047, 18048];
const isImplicitAny = (code: number): boolean => code >= 7005 && code <= 7053;
const NO_SUCH_PROPERTY = 2339;
const UNKNOWN_NAME = [2304, 2552, 2584];
/** A name declared twice, a constant assigned to, a variable used too soon, a missing file. */
const TRUE_OF_JAVASCRIPT = [2307, 2448, 2451, 2588];

interface Faults {
  readonly syntax: readonly ts.Diagnostic[];
  types(): readonly ts.Diagnostic[];
}

/** TypeScript's complaints about a file. Of pasted JavaScript, only those that a run would bear out. */
export function faultsOf(service: ts.LanguageService, path: string, text: string): Faults {
  const source = parse(path, text);
  const allowed = isSloppy(source) ? OLD_LITERALS : [];
  return {
    syntax: service
      .getSyntacticDiagnostics(ROOT + path)
      .filter(({ code }) => !allowed.includes(code)),
    types() {
      const all = service.getSemanticDiagnostics(ROOT + path);
      if (all.length === 0) return all;
      const isPasted = isScript(source) || (mayBePasted(source) && all.some(onlyWantsTypes));
      return isPasted ? all.filter(holdsIn(source)) : all;
    },
  };
}

function onlyWantsTypes({ code, file, start = 0, length = 0 }: ts.Diagnostic): boolean {
  // Reading a property that is not there is a slip. Adding one is plain JavaScript.
  if (code === NO_SUCH_PROPERTY) return /^\s*=(?!=)/.test(file!.text.slice(start + length));
  return isImplicitAny(code) || WANTS_TYPES.includes(code);
}

function holdsIn(source: ts.SourceFile): (diagnostic: ts.Diagnostic) => boolean {
  const { freeNames } = analyse(source, 0, false);
  const isProvided = (use: ts.Node): boolean =>
    ts.isTypeOfExpression(use.parent) ||
    (isSloppy(source) && isAssignedTo(use)) ||
    /^window\.(prompt|confirm|alert)$/.test(use.parent.getText());
  return ({ code, start = 0, length = 0 }) =>
    UNKNOWN_NAME.includes(code)
      ? !freeNames.get(source.text.slice(start, start + length))?.some(isProvided)
      : TRUE_OF_JAVASCRIPT.includes(code);
}
