import type { Lab } from 'faceup/lab';
import { lab as paths } from '../paths/lab.ts';

export const lab: Lab = {
  ...paths,
  title: 'Every path of the weight shuffle',
  question:
    'A wider range of weights makes ties rarer. Does it make the shuffle fair?',
  controls: paths.controls.map((control) =>
    control.name === 'shuffle'
      ? { ...control, initial: 'weights' }
      : control,
  ),
};
