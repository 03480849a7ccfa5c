import { measuring, Meter } from 'faceup/lab';
import { SearchTree } from '../../programs/support/search-tree.ts';
import { dealOf, sizesFor } from './deals.ts';
import { addAll, findAll } from './jobs.ts';

export const main = measuring((settings, tally, stepsSoFar) => {
  const meter = new Meter(stepsSoFar);
  meter.watch(SearchTree, [settings.job === 'add' ? 'add' : 'find']);

  tally.each(sizesFor(settings), (size) => {
    const deal = dealOf(size, settings);
    const { steps, moved } = meter.workOf(() =>
      findAll(addAll(deal), deal),
    );
    tally.add(`steps ${size}`, steps);
    tally.add(`moved ${size}`, moved);
  });
});
