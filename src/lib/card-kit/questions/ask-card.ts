import type { TableLayout } from '#lib/cards/layout.ts';
import { existedAt } from '#lib/debugger/reading/writes-of.ts';
import { listingsOf, placesOf } from '#lib/notebook/questions/listings.ts';
import {
  type Asker,
  CannotAsk,
  type Misconception,
  verdictOf,
} from '#lib/notebook/questions/question.ts';
import { sightOf } from '#lib/notebook/questions/sight.ts';
import { range } from '#lib/notebook/questions/source-text.ts';
import { statementAt } from '#lib/notebook/questions/stretch.ts';
import { isRow } from '#lib/table/lay-pile.ts';
import { places } from '#lib/table/places.ts';
import { doubled, type Scene } from '#lib/table/scene.ts';
import { afterMove, type CardMove, carriedBy, movesOf, orderOf, sourcesOf } from './card-moves.ts';
import { factsOf } from './table-facts.ts';

/** What the board of a card question is handed. */
export interface CardBoard {
  readonly before: Scene;
  readonly after: Scene;
  readonly facts: readonly string[];
  readonly moves: readonly CardMove[];
}

function wordsFor(scene: Scene, { source, label }: CardMove): string {
  const others = carriedBy(scene, source).length - 1;
  const company = others > 0 ? `, with the ${others === 1 ? 'card' : `${others} cards`} on it` : '';
  return `${source.label}${source.label.includes(',') ? ',' : ''} ${label}${company}`;
}

/** Those whose move would be `given`, where the true one is `truth`. */
function misconceptions(scene: Scene, truth: CardMove, given: CardMove): Misconception[] {
  const { pile } = truth.source;
  const cards = pile === null ? [] : scene.piles[pile];
  const layout = pile === null ? null : scene.layout.piles[pile];
  const indexes = ({ source, at }: CardMove): number[] =>
    [source.card, at].map((card) => cards.findIndex((one) => one === card)).sort((a, b) => a - b);
  if (given.source.pile !== pile || given.pile !== truth.pile) return [];
  if (typeof truth.at !== 'string' || typeof given.at !== 'string') {
    const slip = layout?.top === 'first' ? 1 : -1;
    const isSlipped = indexes(truth).every(
      (index, at) => index >= 0 && index + slip === indexes(given)[at],
    );
    const belief = 'The first card is number 1.';
    return isSlipped
      ? [{ belief, reply: 'Indexes begin at 0, so each is one further along.' }]
      : [];
  }
  if (given.source.card === truth.source.card) {
    const end = isRow(scene.layout.piles[truth.pile!])
      ? { top: 'right', bottom: 'left' }[truth.at]
      : truth.at;
    return [{ belief: 'This call adds a card at the other end.', reply: `It adds at the ${end}.` }];
  }
  if (given.at !== truth.at) return [];
  const [mine, real] = [given, truth].map(({ source }) => cards.indexOf(source.card));
  if (layout?.spread === 'column') {
    const reply = 'The card that is chosen takes all that lie on it along, and leaves the rest.';
    if (mine === cards.length - 1)
      return [{ belief: 'Only the top card of a column moves.', reply }];
    const isWholeRun = mine === cards.findIndex(({ faceUp }) => faceUp);
    return isWholeRun ? [{ belief: 'A run moves whole, or not at all.', reply }] : [];
  }
  const areEnds = Math.min(mine, real) === 0 && Math.max(mine, real) === cards.length - 1;
  if (!areEnds || isRow(layout!)) return [];
  const reply = `It takes from the ${real === 0 ? 'bottom' : 'top'}.`;
  return [{ belief: 'This call takes a card from the other end.', reply }];
}

/** Which card moves, and where to? Any move that leaves the piles as the program does is right. */
export const askCard: Asker = (subject, step) => {
  const { recording } = subject;
  const layout = subject.table as TableLayout | undefined;
  if (!layout) throw new CannotAsk('This program has no card table. Give it one in its setup.ts.');
  const statement = statementAt(subject, step);
  const time = recording.timeOf(step);
  const [before, after] = [step, statement.finish].map((at) => places(recording, layout, at));
  const isAlone = range(statement.endTime, recording.timeOf(statement.finish) - 1)
    .map((write) => recording.heap.objectWritten(write))
    .every((object) => !object || !existedAt(recording, object, time));
  if (!isAlone)
    throw new CannotAsk('The line that called this one moves cards too. Ask about that line.');
  if (orderOf(before) === orderOf(after)) {
    throw new CannotAsk('No card moves when this line runs. Name a line at which one does.');
  }
  const isPlain = doubled(before).size === 0 && !before.unread?.some(Boolean);
  const moves = isPlain ? sourcesOf(before).flatMap((source) => movesOf(before, source)) : [];
  const isRight = (move: CardMove): boolean => orderOf(afterMove(before, move)) === orderOf(after);
  const right = moves.filter(isRight);
  if (right.length === 0) {
    throw new CannotAsk(
      'This line does more than move one card on the table, or one run, or swap two. Ask inside what it calls.',
    );
  }
  const facts = factsOf(recording, before, sightOf(recording, step, statement, ''), time);
  const board: CardBoard = { before, after, facts, moves };
  return {
    step,
    prompt: `Line ${recording.siteAt(step).line} is about to run. Make the move that it makes.`,
    listings: listingsOf(subject, placesOf(subject, step, statement)),
    form: { kind: 'added', name: 'card', board },
    key: right[0].answer,
    truth: `${wordsFor(before, right[0]).replace(/^./, (first) => first.toUpperCase())}.`,
    takesThought: true,
    judge(answer) {
      const move = moves.find((one) => one.answer === answer);
      if (!move) return null;
      const fitting = isRight(move) ? [] : misconceptions(before, right[0], move);
      return verdictOf(isRight(move), wordsFor(before, move), fitting);
    },
  };
};
