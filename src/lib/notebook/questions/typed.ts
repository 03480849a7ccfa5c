import type { Recording } from '#lib/trace/query/recording.ts';
import { Ref, type Value, valueText } from '#lib/trace/query/values.ts';
import type { QuestionKit } from './question.ts';

const MOST_ITEMS = 8;
const LONGEST_STRING = 30;
/** Nobody should have to work out, or type, 0.30000000000000004. */
const MOST_DIGITS = 9;

const QUOTED = /^['"`‘’“”„«](.*)['"`‘’“”»]$/s;
const ITEM = /"[^"]*"|'[^']*'|“[^”]*”|‘[^’]*’|[^\s,]+/g;
const NUMBER = /^[+-]?((\d+|\d{1,3}(,\d{3})+)(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;

/** A value that a learner can type. A face is known by its text. */
export type Typeable =
  | { readonly kind: 'number'; readonly value: number }
  | { readonly kind: 'string' | 'face' | 'word'; readonly value: string }
  | { readonly kind: 'list'; readonly value: readonly Typeable[] };

/** Null for a value that is too long or too intricate to type. */
export function typeableOf(
  recording: Recording,
  kit: QuestionKit,
  value: Value,
  time: number,
  mayBeList = true,
): Typeable | null {
  if (typeof value === 'number') {
    if (!Number.isFinite(value)) return { kind: 'word', value: `${value}` };
    return `${value}`.replace(/\D/g, '').length > MOST_DIGITS ? null : { kind: 'number', value };
  }
  if (typeof value === 'string') {
    const isPlain = value.length <= LONGEST_STRING && !/[\p{Cc}"\\]/u.test(value);
    return isPlain ? { kind: 'string', value } : null;
  }
  if (typeof value === 'bigint') return null;
  if (value === null || typeof value !== 'object') return { kind: 'word', value: valueText(value) };
  const face = kit.faceOf?.(recording, value, time);
  if (face) return { kind: 'face', value: face.text };
  const isList = mayBeList && value instanceof Ref && value.type.kind === 'array';
  if (!isList || recording.heap.size(value, time) > MOST_ITEMS) return null;
  const items = recording.heap
    .entries(value, time)
    .map((entry) => typeableOf(recording, kit, entry.value, time, false));
  return items.every((item) => item !== null) ? { kind: 'list', value: items } : null;
}

export function spell({ kind, value }: Typeable): string {
  if (kind === 'list') return `[${value.map(spell).join(', ')}]`;
  return kind === 'string' ? `"${value}"` : `${value}`;
}

/** Whether a learner's text means a value, however it is quoted, spaced or spelt. */
export function means(kit: QuestionKit, typed: string, expected: Typeable): boolean {
  const tidy = typed.normalize('NFKC').replace(/[−–]/g, '-').trim();
  const readings = [tidy, tidy.replace(/\s*;$/, '')];
  return readings
    .flatMap((text) => [text, QUOTED.exec(text)?.[1] ?? text])
    .some((text) => isExactly(kit, text, expected));
}

function isExactly(kit: QuestionKit, text: string, { kind, value }: Typeable): boolean {
  const respelt = (words: string): string => kit.respell?.(words) ?? words;
  if (kind === 'number') {
    const digits = text.replace(/^\s*([+-]?)\s*|\s+$/g, '$1');
    const withPoint = digits.replace(/^([+-]?\d+),(\d{1,2})$/, '$1.$2');
    return NUMBER.test(withPoint) && Number(withPoint.replaceAll(',', '')) === value;
  }
  if (kind === 'word') return text.trim().toLowerCase() === value.toLowerCase();
  if (kind === 'face') return respelt(text).trim() === value;
  if (kind === 'list') {
    const inside = text.replace(/^\[(.*)\]$/s, '$1');
    const hasFaces = value.some((item) => item.kind === 'face');
    const items = (hasFaces ? respelt(inside) : inside).match(ITEM) ?? [];
    const commas = inside.split(',');
    const fits = (some: readonly string[]): boolean =>
      some.length === value.length && value.every((item, at) => means(kit, some[at], item));
    return fits(items) || fits(commas);
  }
  // Spaces count only between two letters or digits, where they part two words.
  const squeezed = (words: string): string =>
    words
      .normalize('NFKC')
      .replace(/\s+/g, ' ')
      .replace(/(?<![\p{L}\p{N}]) | (?![\p{L}\p{N}])/gu, '');
  if (squeezed(value) === '') return text === value;
  // `as` spells a face, so a text is respelt only if it shows one already.
  const hasFaces = respelt(value) === value || !/\p{Ll}/u.test(value);
  return (
    squeezed(text) === squeezed(value) ||
    (hasFaces && squeezed(respelt(text)) === squeezed(respelt(value)))
  );
}
