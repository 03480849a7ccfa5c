import type { GameSetup } from 'faceup/card-kit';
import { setup as solitaire } from '#lib/games/solitaire/setup.ts';

export const setup: GameSetup = {
  ...solitaire,
  title: 'Solitaire under two views',
  focus: ['-dealt.ts', 'viewData', 'textView'],
  landmarks: [{ state: 'refused', label: 'Refused move' }],
};
