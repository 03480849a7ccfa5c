/** As much of an expression as it takes to tell what indexes what. */
export type Expression =
  | { readonly kind: 'name'; readonly name: string }
  | { readonly kind: 'literal'; readonly value: string | number }
  /** `a.b` has the literal key "b". */
  | { readonly kind: 'member'; readonly object: Expression; readonly key: Expression }
  | { readonly kind: 'call'; readonly callee: Expression; readonly operands: readonly Expression[] }
  /** A postfix operator is written `x++`. The operator is empty for whatever is not understood. */
  | {
      readonly kind: 'operation';
      readonly operator: string;
      readonly operands: readonly Expression[];
    };

const TOKEN =
  /\/\/.*|\/\*[^]*?\*\/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|\d[\w.]*|[#$_\p{ID_Start}][$\p{ID_Continue}]*|\.\.\.|\?\.|=>|\+\+|--|[=!]==?|(?:>>>?|<<|\*\*|&&|\|\||\?\?|[-+*/%&|^<>])=?|\S/gu;
const NAME = /^[#$_\p{ID_Start}]/u;
const DECLARED_TYPE = /(\b(?:let|const|var)\s+[^\s:=;]+)\s*:[^=;]+(?==[^>])/g;
const MOST_TOKENS = 600;

const LOOSEST_FIRST = [
  '= += -= *= /= %= &= |= ^= >>= <<= >>>= ??= ||= &&= => ?',
  '?? || &&',
  '| ^',
  '&',
  '== != === !== < > <= >= of in as instanceof',
  '<< >> >>>',
  '+ -',
  '* / % **',
].map((operators) => operators.split(' '));
const PREFIXES = '+ - ~ ! ++ -- ... new typeof await yield delete'.split(' ');
const KEYWORDS = 'if while for switch let const var else do case export throw'.split(' ');
const CLOSERS: Readonly<Record<string, string>> = { '(': ')', '[': ']', '{': '}' };

const operation = (operator: string, ...operands: Expression[]): Expression => ({
  kind: 'operation',
  operator,
  operands,
});

/**
 * The expressions in the text of a statement. It never fails, and steps over what it cannot read.
 * A whole grammar would take a fifth of the script that a lesson may load.
 */
export function parseExpressions(text: string): Expression[] {
  const tokens = (text.replace(DECLARED_TYPE, '$1').match(TOKEN) ?? [])
    .filter((token) => !/^\/[/*]/.test(token))
    .slice(0, MOST_TOKENS);
  let at = 0;
  const take = (token: string): boolean => tokens[at] === token && ++at > 0;

  function list(closer?: string): Expression[] {
    const items: Expression[] = [];
    while (at < tokens.length && !(closer && take(closer))) {
      if (/^[,;:)\]}]$/.test(tokens[at]) || KEYWORDS.includes(tokens[at])) at++;
      else items.push(take('return') ? operation('return', binary(0)) : binary(0));
    }
    return items;
  }

  function binary(least: number): Expression {
    let left = unary();
    for (;;) {
      const operator = tokens[at];
      const level = LOOSEST_FIRST.findIndex((operators) => operators.includes(operator));
      if (level < least) return left;
      at++;
      const right = binary(level && level + 1);
      const otherwise = operator === '?' && take(':') ? [binary(0)] : [];
      left = operator === 'as' ? left : operation(operator, left, right, ...otherwise);
    }
  }

  function unary(): Expression {
    return PREFIXES.includes(tokens[at]) ? operation(tokens[at++], unary()) : postfix(atom());
  }

  function atom(): Expression {
    if (/^[,;:)\]}]?$/.test(tokens[at] ?? '')) return operation('');
    const token = tokens[at++];
    if (NAME.test(token)) return { kind: 'name', name: token };
    if (/^\d/.test(token)) return { kind: 'literal', value: Number(token.replaceAll('_', '')) };
    if (/^["']./.test(token)) return { kind: 'literal', value: token.slice(1, -1) };
    const inner = token in CLOSERS ? list(CLOSERS[token]) : [];
    return token === '(' && inner.length === 1 ? inner[0] : operation('', ...inner);
  }

  function postfix(object: Expression): Expression {
    const isDotted = take('.') || take('?.');
    if (take('[')) return postfix({ kind: 'member', object, key: list(']')[0] ?? operation('') });
    if (take('(')) return postfix({ kind: 'call', callee: object, operands: list(')') });
    if (isDotted && at < tokens.length) {
      return postfix({ kind: 'member', object, key: { kind: 'literal', value: tokens[at++] } });
    }
    if (take('!')) return postfix(object);
    return take('++') || take('--') ? operation(`x${tokens[at - 1]}`, object) : object;
  }

  return list();
}

/** An expression, and all those inside it. */
export function within(expression: Expression): Expression[] {
  return [expression, ...operandsOf(expression).flatMap(within)];
}

function operandsOf(expression: Expression): readonly Expression[] {
  if (expression.kind === 'member') return [expression.object, expression.key];
  if (expression.kind === 'call') return [expression.callee, ...expression.operands];
  return expression.kind === 'operation' ? expression.operands : [];
}

/** `['this', '#top']`, for a variable and the fields that lead on from it. Otherwise null. */
export function pathOf(expression: Expression): string[] | null {
  if (expression.kind === 'name') return [expression.name];
  const field = fieldOf(expression);
  const start = field !== null && expression.kind === 'member' && pathOf(expression.object);
  return start ? [...start, field] : null;
}

/** The `b` of `a.b`. */
export function fieldOf(expression: Expression): string | null {
  const key = expression.kind === 'member' ? expression.key : null;
  return key?.kind === 'literal' && typeof key.value === 'string' ? key.value : null;
}

export function isOperation(expression: Expression, ...operators: string[]): boolean {
  return expression.kind === 'operation' && operators.includes(expression.operator);
}

/** The `floor` of `Math.floor(x)`. */
export function mathCalled(expression: Expression): string | null {
  const path = expression.kind === 'call' ? pathOf(expression.callee) : null;
  return path?.[0] === 'Math' ? (path[1] ?? null) : null;
}
