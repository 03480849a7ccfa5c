import { createHighlighterCoreSync, type HighlighterCore } from 'shiki/core';
import { createJavaScriptRegexEngine } from 'shiki/engine/javascript';
import typescript from 'shiki/langs/typescript.mjs';
import { type Colour, type Colouring, COLOURS } from './colouring.ts';

const SCOPES: Record<Colour, string[]> = {
  plain: ['keyword.operator', 'storage.type.function.arrow', 'meta.template.expression'],
  keyword: [
    ...['keyword', 'storage', 'variable.language'],
    ...['keyword.operator.new', 'keyword.operator.expression'],
  ],
  function: ['entity.name.function', 'support.function'],
  type: ['entity.name.type', 'entity.other.inherited-class', 'support.type', 'support.class'],
  string: ['string', 'punctuation.definition.template-expression'],
  constant: ['constant.numeric', 'constant.language'],
  comment: ['comment'],
};

// Shiki deals in colours, so each of ours travels as the colour #00000N.
const theme = {
  name: 'faceup',
  fg: '#000000',
  settings: COLOURS.map((colour, index) => ({
    scope: SCOPES[colour],
    settings: { foreground: `#00000${index}` },
  })),
};

/** Colouring a megabyte would take many seconds, so only the start of such a file is coloured. */
const MOST_CHARACTERS = 150_000;
const LONGEST_LINE = 1000;

let highlighter: HighlighterCore | undefined;

/** Colours TypeScript, unless told otherwise. This loads a grammar, so keep it to the build and the editor's worker. */
export function highlight(text: string, grammar = typescript): Colouring {
  const engine = createJavaScriptRegexEngine;
  highlighter ??= createHighlighterCoreSync({
    langs: [typescript],
    themes: [theme],
    engine: engine(),
  });
  const lang = grammar.at(-1)!.name;
  if (!highlighter.getLoadedLanguages().includes(lang)) highlighter.loadLanguageSync(grammar);
  const lines = highlighter.codeToTokensBase(text.slice(0, MOST_CHARACTERS), {
    lang,
    theme: theme.name,
    tokenizeMaxLineLength: LONGEST_LINE,
    tokenizeTimeLimit: 0,
  });
  const colouring: number[] = [];
  let end = 0;
  for (const { offset, content, color } of lines.flat()) {
    const [length, colour] = [offset + content.length - end, Number(color?.at(-1)) || 0];
    if (colouring.at(-1) === colour) colouring[colouring.length - 2] += length;
    else colouring.push(length, colour);
    end += length;
  }
  return colouring;
}
