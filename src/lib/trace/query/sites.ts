import { Step, Visit } from '#lib/trace/format.ts';
import { type Packed, PAGE_ROWS, PAGE_SHIFT } from '#lib/trace/packed.ts';

/** The steps beyond `step` whose site is wanted, nearest first. Pages with no such step are skipped. */
export function* stepsBeyond(
  { steps, visits }: { steps: Packed; visits: Packed },
  wanted: Uint8Array,
  step: number,
  direction: 1 | -1,
): Generator<number> {
  const first = Math.min(Math.max(step + direction, -1), steps.length);
  const isForward = direction === 1;
  const nearest = visits.countUpTo((first >> PAGE_SHIFT) - Number(isForward), Visit.page);
  let searched = -1;
  for (let visit = isForward ? nearest : nearest - 1; ; visit += direction) {
    if (visit < 0 || visit >= visits.length) return;
    if (!wanted[visits.get(visit, Visit.site)]) continue;
    const page = visits.get(visit, Visit.page);
    if (page === searched) continue;
    searched = page;
    const [low, high] = [page * PAGE_ROWS, (page + 1) * PAGE_ROWS - 1];
    let at = isForward ? Math.max(low, first) : Math.min(high, first);
    for (; at >= low && at <= high; at += direction) if (wanted[steps.get(at, Step.site)]) yield at;
  }
}
