import {
  chosen,
  type Control,
  type Lab,
  numberChoices,
  type Opening,
  type Settings,
} from 'faceup/lab';

const REPLAY = '../common/replay/main.ts';

export const SHUFFLE: Control = {
  name: 'shuffle',
  label: 'Shuffle',
  choices: [
    { value: 'any', label: 'Swap with any (solitaire)' },
    { value: 'weights', label: 'Sort by weight (dealing)' },
    { value: 'fisher-yates', label: 'Fisher–Yates (War)' },
    { value: 'hat', label: 'Draw from a hat' },
    { value: 'yours', label: 'Your shuffle', exercise: 'fair-shuffle' },
  ],
};

export const DEALS: Control = {
  name: 'deals',
  label: 'Deals',
  choices: numberChoices(1000, 20_000, 100_000),
  initial: '20000',
};

export const SHUFFLING: Pick<Lab, 'replaces' | 'programs'> = {
  replaces: '../common/stand-in.ts',
  programs: [REPLAY],
};

export function weights(...ranges: number[]): Control {
  return {
    name: 'heaviest',
    label: 'Weights from 1 to',
    choices: numberChoices(...ranges),
    when: { shuffle: 'weights' },
  };
}

export function describe(settings: Settings): string {
  const { label } = chosen(SHUFFLE, settings);
  if (settings.shuffle !== 'weights') return label;
  return `${label}, with weights from 1 to ${settings.heaviest}`;
}

export function replay(label: string, input: object): Opening {
  return {
    program: REPLAY,
    label,
    input,
    atEnd: true,
    panes: ['table', 'source', 'variables', 'output'],
  };
}

export function replayDeal(deal: unknown, settings: Settings): Opening {
  return replay(`${describe(settings)}: deal ${deal}`, {
    settings,
    deal,
  });
}
