import { NONE } from '#lib/trace/format.ts';
import { frameScope } from '#lib/trace/query/stack.ts';
import {
  type Expression,
  fieldOf,
  isOperation,
  mathCalled,
  pathOf,
  within,
} from './expressions.ts';
import { nameCalled, type Statements, type Written } from './statements.ts';

/** A variable or field that an index is worked out from, and that is a position itself. */
export interface Origin {
  readonly path: readonly string[];
  readonly scope: number;
  /** It counts on for ever, and the index is its remainder. */
  readonly wraps?: boolean;
}

const HALVING = ['/', '>>', '>>>'];
const DEEPEST_CALL = 4;

/**
 * Follows one index back through assignments and calls. `low` and `high` are positions, since
 * `mid` lies between them. An offset, a length, a stride and a key that is hashed are not.
 */
export class Origins {
  readonly found: readonly Origin[];
  /** The index is the remainder of something that is no position. */
  isHashed = false;
  readonly #followed = new Set<string>();
  #depth = 0;

  /** `isDirect` tells the symbols that index this array as they are, somewhere. */
  constructor(
    private readonly statements: Statements,
    private readonly isDirect: (symbol: string) => boolean,
    { expression, scope }: Written,
  ) {
    this.found = this.#of(expression, scope);
  }

  #of(expression: Expression, scope: number): Origin[] {
    const path = pathOf(expression);
    if (path) return this.#ofPath(path, scope);
    const all = (operands: readonly Expression[]): Origin[] =>
      operands.flatMap((operand) => this.#of(operand, scope));
    if (expression.kind === 'call') {
      const { callee, operands } = expression;
      return mathCalled(expression) ? all(operands) : this.#ofCall(callee, operands, scope);
    }
    if (expression.kind !== 'operation') return [];
    const { operator, operands } = expression;
    const [left, right] = operands;
    if (operator === '%' || operator === '&') return this.#ofRemainder(left, scope);
    if (operator === '?' || operator === '=') return all(operands.slice(1));
    if (/\+\+|--|~/.test(operator)) return all(operands);
    if (!right) return [];
    if (operator === '+' || operator === '-') return this.#ofSum(expression, scope);
    if (HALVING.includes(operator)) return right.kind === 'literal' ? all(termsOf(left)) : [];
    const isScaled = isOperation(expression, '*', '<<', '|') && !isStride(expression);
    return isScaled ? all(operands) : [];
  }

  #ofPath(path: readonly string[], scope: number): Origin[] {
    const symbol = this.statements.symbolOf(path, scope);
    const given = this.statements.assigned.get(symbol) ?? [];
    const isLength = given.length === 1 && fieldOf(given[0].expression) === 'length';
    const isFixedLength = isLength && !this.statements.counters.has(symbol);
    if (path.at(-1) === 'length' || (isFixedLength && !this.isDirect(symbol))) return [];
    // A field is given counts and sizes when its object is reset, so it is not followed.
    if (path.length > 1 || this.#followed.has(symbol)) return [{ path, scope }];
    this.#followed.add(symbol);
    return [{ path, scope }, ...given.flatMap((one) => this.#of(one.expression, one.scope))];
  }

  /** Of `start + offset`, only one term is a position. */
  #ofSum(sum: Expression, scope: number): Origin[] {
    const terms = termsOf(sum);
    if (terms.some(isStride)) return [];
    const origins = terms.map((term) => this.#of(term, scope)).filter(({ length }) => length > 0);
    if (within(sum).some((part) => isOperation(part, ...HALVING))) return origins.flat();
    const isDirect = ([{ path, scope }]: Origin[]): boolean =>
      this.isDirect(this.statements.symbolOf(path, scope));
    return origins.find(isDirect) ?? origins[0] ?? [];
  }

  #ofRemainder(dividend: Expression, scope: number): Origin[] {
    const isStepped = isOperation(dividend, '++', '--', 'x++', 'x--');
    const path = pathOf(isStepped ? within(dividend)[1] : dividend);
    if (path && this.statements.counters.has(this.statements.symbolOf(path, scope))) {
      return [{ path, scope, wraps: true }];
    }
    const isMixed = (part: Expression): boolean =>
      part.kind === 'call' || isOperation(part, '*', '^');
    if (isOperation(dividend, '+', '-') && !within(dividend).some(isMixed)) {
      return this.#ofSum(dividend, scope);
    }
    this.isHashed = true;
    return [];
  }

  /** What the function returns, in its caller's terms. */
  #ofCall(callee: Expression, operands: readonly Expression[], scope: number): Origin[] {
    const { statements } = this;
    if (this.#depth === DEEPEST_CALL) return [];
    this.#depth++;
    const origins = statements.functionsNamed(nameCalled(callee)).flatMap((called) => {
      const results = statements.returned.get(called) ?? [];
      const inner = results.flatMap((result) => this.#of(result.expression, result.scope));
      const passed = new Set<Expression>();
      const outer = inner.filter(({ path, scope }) => {
        const index = path.length > 1 ? NONE : statements.parameterIndex(called, path[0], scope);
        if (operands[index]) passed.add(operands[index]);
        const home = statements.homeOf(path[0], scope);
        return path.length > 1 || home === NONE || frameScope(statements.program, home) !== called;
      });
      return [...outer, ...[...passed].flatMap((operand) => this.#of(operand, scope))];
    });
    this.#depth--;
    const distinct = origins.map((one) => [`${one.scope} ${one.path}`, one] as const);
    return [...new Map(distinct).values()];
  }
}

function termsOf(expression: Expression): Expression[] {
  const isSum = expression.kind === 'operation' && isOperation(expression, '+', '-');
  return isSum ? expression.operands.flatMap(termsOf) : [expression];
}

/** `row * width` */
function isStride(term: Expression): boolean {
  const isProduct = term.kind === 'operation' && isOperation(term, '*', '<<', '|');
  return isProduct && term.operands.every(({ kind }) => kind !== 'literal');
}
