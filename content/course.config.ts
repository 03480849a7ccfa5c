import { cardKit } from 'faceup/card-kit';
import type { CourseConfig } from 'faceup/course';

export const course: CourseConfig = {
  title: 'Faceup',
  tagline: 'objects and collections, card by card',
  audience: `For anyone with a term of programming behind them, in Java or anything like it. You
    predict what a program will do, step through it, change it, and then write your own. Each part
    can be taken alone.`,
  language: 'en',
  plugins: [cardKit],
  assignments: {
    start: {
      title: 'Example: how programs run',
      due: '2030-01-25T16:00Z',
      points: {
        'how-programs-run/highest': 2,
        'how-programs-run/swap-chips': 2,
      },
      showSolutions: true,
    },
    dealing: {
      title: 'Example: dealing',
      due: '2030-02-08T16:00Z',
      points: {
        'cards/equals': 1,
        'cards/full-deck': 2,
        'dealing/deal': 2,
        'dealing/sort-hand': 2,
        'shuffling/fair-shuffle': 3,
      },
      showSolutions: true,
    },
    war: {
      title: 'Example: the pile and War',
      due: '2030-03-01T16:00Z',
      points: {
        'pile/pile': 3,
        'pile/test-pile': 3,
        'collections/linked-pile': 4,
        'war-project/war': 10,
      },
      showSolutions: true,
    },
    solitaire: {
      title: 'Example: solitaire',
      due: '2030-03-22T16:00Z',
      points: {
        'inheritance/foundation': 2,
        'inheritance/tableau': 3,
        'solitaire/undo': 3,
        'mvc/controller': 2,
      },
      showSolutions: true,
    },
    'crazy-eights': {
      title: 'Example: Crazy Eights',
      due: '2030-04-05T16:00Z',
      points: { 'crazy-eights/name-a-suit': 5 },
      showSolutions: true,
    },
    'sets-and-trees': {
      title: 'Example: sets and trees',
      due: '2030-04-26T16:00Z',
      points: {
        'hashing/card-set': 4,
        'trees/search-tree': 4,
        'trees/in-order': 2,
      },
      showSolutions: true,
    },
  },
  examples: {
    aliasing: 'Aliasing',
    closures: 'Closures',
    'linked-list': 'A linked list',
    recursion: 'Recursion',
    'async-order': 'Async order',
    machine: 'A state machine',
    cards: 'Cards',
  },
  glossary: {
    languages: [
      { code: 'da', tag: 'da', name: 'Danish' },
      { code: 'no', tag: 'nb', name: 'Norwegian' },
      { code: 'zh', tag: 'zh-Hans', name: 'Chinese' },
    ],
    title: 'The words of the sources',
    note: `The course retells three texts: the 2008 worksheet on the pile and War is in Danish,
      Storleer’s solitaire in Norwegian, and the blogger’s dealing program in Chinese. You need none
      of them, but to read one, look up its words here. Our copy of Storleer’s text had lost every
      letter n, and we have put them back.`,
  },
};
