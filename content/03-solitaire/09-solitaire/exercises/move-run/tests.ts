import { cardsFrom } from '#lib/games/solitaire/position.ts';
import {
  expectEqual,
  expectNoCopies,
  show,
  test,
  testModel,
} from 'faceup/card-tests';
import { anyColumn } from '../../../08-inheritance/any-column.ts';
import { fits } from './given.ts';
import { moveRun } from './solution.ts';

/** Each position is the source, a slash, and the target. */
function tries(title: string, before: string, after = before): void {
  test(title, () => {
    const [source, target] = before.split('/').map(cardsFrom);
    const given = [...source, ...target];
    const moved = moveRun(
      show('Source', source),
      show('Target', target),
    );
    const [left, right] = after.split('/').map(cardsFrom);
    expectEqual('The target', target, right);
    expectEqual('The source', source, left);
    expectEqual('The answer', moved, after !== before);
    expectNoCopies([...source, ...target], given);
  });
}

tries('One card moves', '4C / 5H', '/ 5H 4C');
tries('A run moves in order', '5H 4C / 6S', '/ 6S 5H 4C');
tries('Part of a run moves', '9H 8S 7D / 9D', '9H / 9D 8S 7D');
tries('A king leads to an empty column', '2c KD QS /', '2c / KD QS');
tries('If nothing fits, nothing changes', '8S 7D / QC');
tries('A hidden card stays, though it would fit', '6d JC / 7S');
tries('A column with no face-up card gives nothing', '3c 9d / 5S');
tries('Nor does it give its hidden top card', '3c 6d / 7S');
tries('An empty column gives nothing', '/ 7S');

const ALL = 'KS QH JC TD 9S 8H 7C 6D 5S 4H 3C 2D AS';
tries('A run may be thirteen cards long', `${ALL} /`, `/ ${ALL}`);

testModel(
  'Any column gives what fits on any other',
  { source: anyColumn(), target: anyColumn() },
  {
    answer: ({ source, target }) =>
      moveRun(show('Source', source), show('Target', target)),
    model: ({ source, target }) => {
      const at = source.findIndex(
        (card) => card.faceUp && fits(card, target),
      );
      if (at >= 0) target.push(...source.splice(at));
      return at >= 0;
    },
    cases: 300,
  },
);
