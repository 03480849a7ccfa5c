import type { Recording } from '#lib/trace/query/recording.ts';
import { ABSENT, Ref, type Value } from '#lib/trace/query/values.ts';
import { type Expression, mathCalled } from './expressions.ts';

const ARITHMETIC: Readonly<Record<string, (a: number, b?: number) => number>> = {
  '+': (a, b = 0) => a + b,
  '-': (a, b) => (b === undefined ? -a : a - b),
  '*': (a, b = NaN) => a * b,
  '/': (a, b = NaN) => a / b,
  '%': (a, b = NaN) => a % b,
  '&': (a, b = 0) => a & b,
  '|': (a, b = 0) => a | b,
  '<<': (a, b = 0) => a << b,
  '>>': (a, b = 0) => a >> b,
  '>>>': (a, b = 0) => a >>> b,
  '~': (a) => ~a,
  '++': (a) => a + 1,
  '--': (a) => a - 1,
  'x++': (a) => a,
  'x--': (a) => a,
  floor: Math.floor,
  ceil: Math.ceil,
  trunc: Math.trunc,
  abs: Math.abs,
};

/** Works out paths and arithmetic from the recording. Whatever would take running code is ABSENT. */
export function evaluator(
  { heap }: Recording,
  time: number,
  variable: (name: string) => Value,
): (expression: Expression) => Value {
  function member(object: Value, key: Value): Value {
    if (typeof object === 'string' && typeof key === 'number') return object[key];
    if (!(object instanceof Ref) || typeof key === 'object') return ABSENT;
    const isArray = object.type.kind === 'array';
    if (isArray && typeof key === 'number') return heap.element(object, key, time);
    return isArray && key === 'length'
      ? heap.size(object, time)
      : heap.field(object, `${key}`, time);
  }

  return function evaluate(expression: Expression): Value {
    if (expression.kind === 'literal') return expression.value;
    if (expression.kind === 'name') return variable(expression.name);
    if (expression.kind === 'member') {
      return member(evaluate(expression.object), evaluate(expression.key));
    }
    const name = expression.kind === 'call' ? mathCalled(expression) : expression.operator;
    if (!name || !Object.hasOwn(ARITHMETIC, name)) return ABSENT;
    const operands = expression.operands.map(evaluate);
    const areNumbers = operands.every((operand) => typeof operand === 'number');
    return areNumbers ? ARITHMETIC[name](operands[0], operands[1]) : ABSENT;
  };
}
