import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decodeText } from '#lib/random/decode.ts';
import { InputError } from '#lib/random/input-error.ts';

const encoders = {
  'UTF-8': (text) => Buffer.from(text),
  'UTF-16LE': (text) => Buffer.from(text, 'utf16le'),
  'UTF-16BE': (text) => Buffer.from(text, 'utf16le').swap16(),
};

test.each(Object.keys(encoders))('%s reads the same with and without a mark', (encoding) => {
  const property = fc.property(fc.string({ unit: 'grapheme' }), fc.boolean(), (name, marked) => {
    const text = `const name = 'Søren 王 一 🂡 ${name}';\r\n`;
    expect(decodeText(encoders[encoding](marked ? `\uFEFF${text}` : text))).toBe(text);
  });
  fc.assert(property, { seed: 1 });
});

test('what is not Unicode is read as Windows-1252', () => {
  expect(decodeText(Buffer.from('S\xf8ren \x80 \x93hi\x94 \x9f', 'latin1'))).toBe('Søren € “hi” Ÿ');
});

test('an empty file is an empty text', () => {
  expect(decodeText(new Uint8Array())).toBe('');
});

test.each([
  ['a picture', Buffer.from('89504e470d0a1a0a0000000d494844520000000100000001', 'hex')],
  ['an archive', gzipSync('const answer = 42;')],
  ['zeros', new Uint8Array(64)],
])('%s is refused as binary', (_, bytes) => {
  expect(() => decodeText(bytes)).toThrow(InputError);
});
