import { expectLines, printedBy } from 'faceup/project';
import { test } from 'faceup/tests';
import { NEW_DECK } from '../checks/expected.ts';
import { printDeck } from '../model/main.ts';

const expected = [NEW_DECK.join(' ')];

test('printDeck prints the 52 cards in order, on one line', () => {
  expectLines(
    'the output',
    printedBy(() => printDeck()),
    expected,
  );
});

test('A second call prints the same deck', () => {
  printDeck();
  expectLines(
    'the second call',
    printedBy(() => printDeck()),
    expected,
  );
});
