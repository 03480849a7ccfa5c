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
