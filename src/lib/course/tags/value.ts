import { findFile } from '#lib/course/find.ts';
import { escapeHtml } from '#lib/course/html.ts';
import { noSuch } from '#lib/text/mistake.ts';
import { evaluate } from '#lib/course/runs/evaluate.ts';
import type { Resolver } from './resolver.ts';

export const Value: Resolver = {
  required: ['of', 'name'],
  optional: ['digits', 'percent', 'plain'],
  inline: true,
  async resolve({ attributes }, lesson) {
    const { of, name, digits } = attributes;
    if (digits !== undefined && !/^\d$/.test(digits)) {
      throw new Error(`digits takes a number from 0 to 9, not "${digits}".`);
    }
    const path = findFile(of, lesson);
    let value = await lesson.cached(['exports', path], () => evaluate(path, '({ ...file })'));
    for (const part of name.split('.')) {
      const fields: Record<string, unknown> = Object(value);
      if (!Object.hasOwn(fields, part)) throw new Error(noSuch('value', part, Object.keys(fields)));
      value = fields[part];
    }
    if (typeof value === 'object') {
      throw new Error(`"${name}" is no text or finite number. Name a field, as in "${name}.x".`);
    }
    if (typeof value !== 'number') return escapeHtml(`${value}`);
    return value.toLocaleString('en', {
      style: 'percent' in attributes ? 'percent' : 'decimal',
      useGrouping: !('plain' in attributes),
      minimumFractionDigits: Number(digits ?? 0),
      maximumFractionDigits: Number(digits ?? 2),
    });
  },
};
