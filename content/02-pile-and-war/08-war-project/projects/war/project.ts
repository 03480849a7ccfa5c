import type { ProjectSpec } from 'faceup/project';

const OPERATIONS = [
  ...['putOnTop', 'putAtBottom', 'takeTop', 'isEmpty'],
  ...['shuffle', 'sort', '[Symbol.iterator]'],
];

export const project: ProjectSpec = {
  title: 'A pile, and War',
  play: 'Play on the felt',
  questions: [
    'Does your pile extend a collection, implement one, or use one? Say why, and what one of the other two ways would have cost.',
    'Suppose that the trace had to be in another language. Which of your classes would change, and which would not?',
  ],
  changes: {
    stake: {
      'war.ts': {
        'private readonly stake: number,': '',
        'this.stake': '2',
      },
      'main.ts': {
        '( hands: Card[][], pick: Picker, stake: number, )':
          '(\n  hands: Card[][],\n  pick: Picker,\n)',
        'new Trace(), stake': 'new Trace()',
      },
    },
    'third-player': {
      'war.ts': { 'new Duel(this.stillIn())': 'new Duel(this.hands)' },
      'trace.ts': { "(hand) => write(hand) || '-'": 'write' },
    },
  },
  advice: {
    'The pile offers more than its seven operations': {
      sign: {
        kind: 'wide class',
        having: 'takeTop',
        // These three only look, so they can do no harm.
        offers: [...OPERATIONS, 'size', 'length', 'toString'],
      },
      why: `Whatever is public is a promise to keep for ever, and a way
        round the rules: nobody should be able to slip a card into the
        middle. Keep the collection in a private field, make helpers
        private, and build anything else from the seven.`,
      shownBy: [
        {
          edit: {
            'pile.ts': {
              'isEmpty(): boolean {':
                'insertAt(at: number, card: Card): void { this.#cards.splice(at, 0, card); }\n isEmpty(): boolean {',
            },
          },
        },
      ],
    },
    'Every game shares it': {
      sign: { kind: 'shared state' },
      why: `A \`static\` field or a top-level variable exists once,
        however many games there are, so two tables would disturb each
        other. Make it an ordinary field of the object that owns it.`,
      shownBy: [
        {
          edit: {
            'war.ts': {
              'private readonly pot = new Pile();':
                'static pot: Pile;\n get pot(): Pile { return War.pot; }',
              'stake: number, ) {}':
                'stake: number) { War.pot = new Pile(); }',
            },
          },
        },
      ],
    },
    'The rules print': {
      sign: { kind: 'printing rules', calling: 'takeTop' },
      why: `Rules that print cannot play a million silent games, or
        play in a window. Let them say what happened, to an object
        whose only job is the words, or in a value that they return.`,
      shownBy: [
        {
          edit: {
            'war.ts': {
              'this.trace.pot(this.pot);':
                "console.log('Pot:', [...this.pot].join(' '));",
            },
          },
        },
      ],
    },
    'The game does not use the pile': {
      sign: { kind: 'never called', method: 'takeTop' },
      why: `Hands and the pot are piles. A game that works on bare
        arrays has to get “top” and “under” right all over again, in
        every place that moves a card.`,
      shownBy: [{ folder: 'one-class' }],
    },
    'One place does nearly everything': {
      sign: { kind: 'one class' },
      why: `Every change will then land in that one place. Look for
        jobs that need only some of its data, such as comparing the
        cards that are up or wording the trace, and give each a class.`,
      shownBy: [{ folder: 'one-class' }],
    },
  },
};
