import { ordersOf } from '#lib/cards/orders.ts';
import {
  type Counts,
  decimal,
  type Figure,
  type Lab,
  type Mark,
  numberChoices,
  percent,
  several,
} from 'faceup/lab';
import {
  describe,
  replay,
  SHUFFLE,
  SHUFFLING,
  weights,
} from '../common/controls.ts';

const UNSTEERED =
  ' This shuffle calls Math.random, whose answers are not walked, ' +
  'so these bars do not show its chances.';

function bar(order: string, counts: Counts, fair: number): Mark {
  return {
    label: order,
    value: counts.amount(`chance of ${order}`),
    text: `${decimal(counts.amount(order))} of ${decimal(counts.trials)}`,
    expected: { value: fair, text: percent(fair) },
    trial: counts.trial(order),
  };
}

function extreme(label: string, mark: Mark, counts: Counts): Figure {
  return {
    label,
    measured: counts.trials
      ? `${percent(mark.value)} (${mark.label})`
      : undefined,
    known: { text: mark.expected!.text, source: 'if fair' },
    trial: mark.trial,
  };
}

export const lab: Lab = {
  ...SHUFFLING,
  title: 'Every path of a small shuffle',
  question:
    'Give pick every answer it could give. Does each order come out equally often?',
  controls: [
    SHUFFLE,
    weights(3, 2, 5, 10, 20),
    { name: 'size', label: 'Cards', choices: numberChoices(3, 4) },
  ],

  report([{ counts }], settings) {
    const orders = ordersOf(
      [1, 2, 3, 4].slice(0, Number(settings.size)),
    ).map((order) => order.join(''));
    const marks = orders.map((order) =>
      bar(order, counts, 1 / orders.length),
    );
    const ranked = marks.toSorted((a, b) => b.value - a.value);
    return {
      plot: {
        kind: 'bars',
        across: 'Order',
        measures: 'Paths',
        expects: 'If fair',
        marks,
      },
      figures: [
        {
          label: 'Paths walked',
          measured: counts.trials
            ? several(counts.trials, 'path')
            : undefined,
        },
        extreme('Likeliest order', ranked[0], counts),
        extreme('Rarest order', ranked.at(-1)!, counts),
      ],
      conditions:
        `${describe(settings)}. The cards start as ${orders[0]}, where ` +
        '1 is the ace. A path is one list of answers from pick.' +
        (counts.amount('Math.random') ? UNSTEERED : ''),
    };
  },

  open(example, settings) {
    const picks = String(example)
      .split(' ')
      .filter(Boolean)
      .map(Number);
    const answers = picks.length
      ? `${picks.join(', ')}, and then 0`
      : '0';
    return replay(`${describe(settings)}: pick answers ${answers}`, {
      settings,
      size: Number(settings.size),
      picks,
    });
  },
};
