import { faceOf } from '#lib/card-kit/reading/card-face.ts';
import type { QuestionKit } from '#lib/notebook/questions/question.ts';
import { askCard } from './ask-card.ts';
import { respell } from './respell.ts';

export const kit: QuestionKit = {
  askers: { card: askCard },
  faceOf,
  faceFields: ['rank', 'suit'],
  respell,
};
