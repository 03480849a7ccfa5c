import { Random } from '#lib/random/random.ts';
import { boundedPicker, type Picker } from '#lib/random/pickers.ts';

/** Gives these answers in turn, and then zeros. */
export function scriptedPicker(answers: readonly number[]): Picker {
  let asked = 0;
  return () => answers[asked++] ?? 0;
}

/**
 * The generator's first numbers are alike for seeds that are close,
 * which would show as a bias. So each trial draws its own seed.
 */
export function trialPicker(trial: number): Picker {
  const random = new Random(trial);
  random.nextInt();
  return boundedPicker(random.nextInt());
}
