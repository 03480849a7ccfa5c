import type { ExerciseSpec } from 'faceup/exercise';

export const exercise: ExerciseSpec = {
  title: 'Link a pile',
  revision: '7e5655078d0b',
  task: `Write \`takeTop\`, \`putOnTop\` and \`putAtBottom\` with links: no
    array, and no loop. \`takeTop\` throws an error if the pile is empty.
    Whenever a method returns, \`#top\` and \`#bottom\` must lead to the
    first and last links, or both be \`null\`.`,
  hints: [
    'Draw a pile of two links, and redraw its arrows for each operation. Then do the same for a pile of one, and of none.',
    'Each method has a usual case that changes one end. It must change the other end too when it adds the first card or takes the last.',
    'In `putAtBottom`, make `new Link(card, null)`. If there is a bottom link, set its `below` to the new one; if not, set `#top`. Either way, the new link becomes `#bottom`.',
  ],
  mistakes: {
    'stale tail': {
      advice:
        'When the last card is taken, `#bottom` still leads to its link. The next card is then hung below a link that has left the pile, where `#top` cannot reach it. Set `#bottom` to `null` when the pile becomes empty.',
      edit: { 'if (below === null) this.#bottom = null;': '' },
      shownBy: 'An emptied pile can be filled again',
    },
    'no tail for a first card': {
      advice:
        'After `putOnTop` on an empty pile, `#bottom` is still `null`, so `putAtBottom` takes the pile for empty and replaces it. A pile’s only link is both its top and its bottom.',
      edit: { 'if (this.isEmpty()) this.#bottom = link;': '' },
      shownBy: 'A first card put on top is also the bottom',
    },
    'the tail stays put': {
      advice:
        'Each new card replaces the one before, because they are all hung below the same link. After joining the new link on, make it the `#bottom`.',
      edit: {
        'else this.#top = last; this.#bottom = last;':
          'else this.#top = this.#bottom = last;',
      },
      shownBy: 'Cards put at the bottom keep their order',
    },
    'walks to the end': {
      advice:
        'Your pile gives the right cards, but a longer chain takes it more steps, which is the cost that we set out to avoid. Does a method walk the chain, to find the last link or to count? `#top` and `#bottom` lead straight to the ends.',
      edit: {
        'if (this.#bottom) this.#bottom.below = last;':
          'let end = this.#top; while (end?.below) end = end.below; if (end) end.below = last;',
      },
    },
  },
  play: {
    game: 'war',
    replaces: '#lib/games/war/pile.ts',
    iterate: ['Pile'],
    values: { seed: '61' },
  },
};
