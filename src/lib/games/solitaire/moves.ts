import { words } from '#lib/cards/parse.ts';
import { InputError, quote } from '#lib/random/input-error.ts';
import { PILE_NAMES } from './places.ts';

export type Move =
  | { type: 'move'; from: number; to: number }
  | { type: 'flip'; pile: number }
  | { type: 'recycle' };

/** `0:1`, `flip:10` or `recycle` */
export function formatMove(move: Move): string {
  if (move.type === 'move') return `${move.from}:${move.to}`;
  if (move.type === 'flip') return `flip:${move.pile}`;
  return 'recycle';
}

/** Throws an `InputError` that quotes the first unreadable move. */
export function parseMoves(text: string): Move[] {
  return words(text).map(parseMove);
}

function parseMove(word: string): Move {
  const text = word.normalize('NFKC').toLowerCase();
  if (text === 'recycle') return { type: 'recycle' };
  const match = /^(flip|\d+):(\d+)$/.exec(text);
  if (!match) {
    throw new InputError(
      `${quote(word)} is not a move. ` +
        'Write FROM:TO, flip:N or recycle, such as 0:1.',
    );
  }
  const to = parsePile(match[2], word);
  if (match[1] === 'flip') return { type: 'flip', pile: to };
  return { type: 'move', from: parsePile(match[1], word), to };
}

function parsePile(digits: string, word: string): number {
  if (Number(digits) < PILE_NAMES.length) return Number(digits);
  throw new InputError(
    `${quote(word)} is not a move: ` +
      `the piles are numbered 0 to ${PILE_NAMES.length - 1}.`,
  );
}
