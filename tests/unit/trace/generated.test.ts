import { format } from 'node:util';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { expectSameWithParts } from '../support/parts.ts';
import { requestFor, sandbox } from '../support/record.ts';
import { expectLiveHeap } from './live.ts';

/** A piece of code with a generated part in each gap. */
const code = (text, ...parts) => fc.tuple(...parts).map((made) => String.raw(text, ...made));
const either = fc.constantFrom;
const digit = fc.integer({ min: 0, max: 3 });

const { statement } = fc.letrec((tie) => {
  const [value, place, body] = [tie('value'), tie('place'), tie('statement')];
  const nested = (maxDepth, depthIdentifier, ...choices) =>
    fc.oneof({ maxDepth, depthIdentifier, depthSize: 'large' }, ...choices);
  return {
    place: nested(
      ...[3, 'value', either('a', 'b', 'box.n', 'box.loud', 'box.gone')],
      code`list[(${value}) & 3]`,
      code`say(box)[say('n')]`,
    ),
    value: nested(
      ...[3, 'value', fc.oneof(digit, either('a', 'b', 'null', '-0', '0.5')), place],
      code`say(${value})`,
      code`(${value} ${either('+', '-', '<', '&&', '||', '??', ',')} ${value})`,
      code`(${place} ${either('=', '+=', '&&=', '||=', '??=')} ${value})`,
      code`(${place}${either('++', '--')})`,
      code`([${place}, ${place}] = [${value}, ${value}]).length`,
      code`({ n: ${place} = ${value}, gone: ${place} } = box).n`,
      code`list.${either('push', 'unshift')}(${value})`,
      code`list.${either('pop()', 'shift()', 'reverse()[0]', 'sort()[0]', 'splice(1, 1, 2, 3)[0]')}`,
      code`map.set(${value}, ${value}).size`,
      code`map.delete(${value})`,
      code`((a) => ${value})(${value})`,
      code`new (class { #n = ${value}; n = ++this.#n; })().n`,
      code`(delete ${either('box.gone', 'list[1]')})`,
    ),
    statement: nested(
      ...[3, 'statement', code`${value};`],
      code`{ ${body} ${body} }`,
      code`{ let b = ${digit}; later.push(() => b++); ${body} }`,
      code`if (${value}) ${body} else ${body}`,
      code`for (let i = 0; i < 2; i++) { later.push(() => i); if (${value}) continue; ${body} }`,
      code`for (${either('const a', 'let b', 'box.n')} of [1, 2]) { ${body} if (${value}) ${either('break', 'continue')}; say(b); }`,
      code`switch (${value}) { case 1: ${body} default: ${body} break; case 2: ${body} }`,
      code`try { ${body} if (${value}) throw a; } catch (a) { ${body} } finally { ${body} }`,
      code`say((function (b) { try { ${body} return ${value}; } finally { ${body} } })(${value}));`,
      code`for (b of (function* () { a = yield ${value}; ${body} yield a; })()) ${body}`,
    ),
  };
});

const program = code`'use strict';
const say = (value) => (console.log(value), value);
let a = 1, b = 2;
const list = [3, 1], map = new Map(), later = [];
const box = { n: 0, get loud() { return say(this.n); }, set loud(n) { this.n = say(n); } };
${fc.array(code`try { ${statement} } catch (error) { say(error.name); }`, { minLength: 8 }).map((all) => all.join('\n'))}
console.log(a, b, list, map, box, later.map((read) => read()));`;

function printedPlainly(source) {
  const lines = [];
  Function('console', source)({ log: (...values) => lines.push(format(...values)) });
  return lines.join('\n');
}

test('a generated program prints the same, and holds the same, recorded as plain', async () => {
  const isRecordedTruly = fc.asyncProperty(program, async (source) => {
    const request = requestFor({ 'main.js': source });
    const recording = await sandbox.record(request);
    expect(recording.output.join('\n')).toBe(printedPlainly(source));
    await expectLiveHeap(request, recording, 30);
    await expectSameWithParts(request, recording);
  });
  await fc.assert(isRecordedTruly, { seed: 52, numRuns: 8, endOnFailure: true });
});
