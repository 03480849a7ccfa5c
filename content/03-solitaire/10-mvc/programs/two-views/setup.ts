import type { GameSetup } from '#lib/games/setup.ts';
import { setup as solitaire } from '#lib/games/solitaire/setup.ts';

export const setup: GameSetup = {
  ...solitaire,
  title: 'Solitaire under two views',
  focus: ['-dealt.ts', 'viewData', 'textView'],
  landmarks: [{ state: 'refused', label: 'Refused move' }],
};
