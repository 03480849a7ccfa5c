import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decodeText, encodingNamed, readText, whyInexact } from '#lib/text/decode.ts';
import { InputError } from '#lib/text/input-error.ts';
import { ENCODINGS } from '#lib/ui/encodings.ts';

const encoders = {
  'UTF-8': (text) => Buffer.from(text),
  'UTF-16LE': (text) => Buffer.from(text, 'utf16le'),
  'UTF-16BE': (text) => Buffer.from(text, 'utf16le').swap16(),
};

test.each(Object.keys(encoders))('%s is read by its mark, or else by its name', (encoding) => {
  const property = fc.property(fc.string({ unit: 'grapheme' }), fc.boolean(), (name, marked) => {
    const text = `const name = 'Søren 王 一 🂡 \uFFFD ${name}';\r\n`;
    const bytes = encoders[encoding](marked ? `\uFEFF${text}` : text);
    expect(readText(bytes, marked ? 'gbk' : encoding)).toMatchObject({ text, isExact: true });
  });
  fc.assert(property, { seed: 1 });
});

test.each([
  ['windows-1252', 'S\xf8ren \x80 \x93hi\x94 \x9f', 'Søren € “hi” Ÿ'],
  ['gbk', '\xba\xec\xcc\xd2', '红桃'],
  ['shift_jis', '\x94\x5c', '能'],
])('%s is not guessed, and is read exactly when named', (encoding, saved, text) => {
  const bytes = Buffer.from(`//\r\n${saved}`, 'latin1');
  expect(readText(bytes).isExact).toBe(false);
  expect(whyInexact(readText(bytes))).toMatch(/not in the UTF-8 encoding.*line 2/);
  expect(readText(bytes, encoding)).toEqual({ text: `//\r\n${text}`, encoding, isExact: true });
});

test('every encoding that the page offers goes by its standard name', () => {
  const names = ENCODINGS.map(([name]) => name);
  expect(names.map(encodingNamed)).toEqual(names);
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
