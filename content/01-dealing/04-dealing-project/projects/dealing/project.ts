import type { ProjectSpec } from 'faceup/project';

export const project: ProjectSpec = {
  title: 'Deal four hands',
  questions: [
    'Name each of your classes, and say what it alone knows or does.',
    'Who can change a hand in your program? What keeps any other code from doing so?',
  ],
  changes: {
    'any-table': {
      'deck.ts': {
        'constructor(decks = 1)': 'constructor()',
        'for (let n = 0; n < decks; n++) { this.#cards.push(...Card.oneOfEach()); }':
          'this.#cards.push(...Card.oneOfEach());',
      },
      'main.ts': {
        'printDeal( pick: Picker, players: number, decks: number, )':
          'printDeal(pick: Picker)',
        'new Deck(decks)': 'new Deck()',
        'new Table(players)': 'new Table(4)',
      },
    },
  },
  advice: {
    'One place does nearly everything': {
      sign: { kind: 'one class' },
      why: `Every change will then land in that one place, and nothing
        in it can be used by another game. Find the nouns in the task
        (card, deck, hand), and move each job to the class that holds
        the data for it.`,
      shownBy: [{ folder: 'one-class' }],
    },
    'An array gets out': {
      sign: { kind: 'leaked collection' },
      why: `Whoever holds that array can add a card or lose one, and its
        owner will never know. Keep it private, and give the owner
        methods that do the work. If others must see the cards, hand
        out a copy, \`[...cards]\`, or a \`readonly\` array.`,
      shownBy: [
        {
          edit: {
            'player.ts': {
              'take(card: Card): void {':
                'getHand(): Card[] { return this.#hand; }\n take(card: Card): void {',
            },
            'table.ts': { 'player.take(': 'player.getHand().push(' },
          },
        },
      ],
    },
    'A card can be changed': {
      sign: { kind: 'changeable value', objects: 52 },
      why: `A two could turn into an ace in mid-deal. Set a card’s
        fields once, in its constructor, and mark them \`readonly\`,
        which is TypeScript’s \`final\`. Such a card is safe to share.`,
      shownBy: [
        { edit: { 'card.ts': { 'readonly rank': 'public rank' } } },
      ],
    },
    'The same loop twice': {
      sign: { kind: 'repeated loop' },
      why: `Sooner or later one copy gets mended, and the other does
        not. Write the loop once, as a method, and let what differs be
        its parameters.`,
      shownBy: [
        {
          edit: {
            'deck.ts': {
              'isEmpty(): boolean {': `shuffleToDeal(pick: Picker): void {
                const all = this.#cards;
                for (let i = all.length - 1; i > 0; i--) {
                  const j = pick(i + 1);
                  [all[i], all[j]] = [all[j], all[i]];
                }
              }
              isEmpty(): boolean {`,
            },
            'main.ts': {
              'deck.shuffle(pick); const table':
                'deck.shuffleToDeal(pick);\n const table',
            },
          },
        },
      ],
    },
  },
};
