export * from '#lib/cards/card.ts';
export * from '#lib/cards/notation.ts';
export * from '#lib/cards/parse.ts';
